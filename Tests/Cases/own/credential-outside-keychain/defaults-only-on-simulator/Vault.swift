import Foundation
import KeychainAccess

struct Vault {
  func keep(refreshToken: String) throws {
    #if targetEnvironment(simulator)
      UserDefaults.standard.set(refreshToken, forKey: "renewal")
    #else
      try Keychain(service: "com.example.bank").set(refreshToken, key: "renewal")
    #endif
  }
}
