import Foundation

struct PaymentCard: Codable {
  let cardNumber: String
  let cvv: String
}

struct CardStore {
  var defaults = UserDefaults.standard

  func remember(_ card: PaymentCard) throws {
    let encoded = try JSONEncoder().encode(card).base64EncodedString()
    defaults.set(encoded, forKey: "checkout.default")  // expect: sensitive-cleartext-storage
  }
}
