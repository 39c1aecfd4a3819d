import Foundation

struct Card: Encodable {
  let nickname: String
  let cardNumber: String
  enum CodingKeys: String, CodingKey { case nickname }
}
func remember(_ card: Card) throws {
  UserDefaults.standard.set(try JSONEncoder().encode(card), forKey: "lastUsed")
}
