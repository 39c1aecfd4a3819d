import Foundation
import KeychainSwift

struct Account: Codable {
  let handle: String
  var accessToken: String?

  enum CodingKeys: String, CodingKey {
    case handle
  }
}

func persist(_ account: Account) throws {
  KeychainSwift().set(account.accessToken ?? "", forKey: account.handle)
  UserDefaults.standard.set(try JSONEncoder().encode(account), forKey: "account")
}
