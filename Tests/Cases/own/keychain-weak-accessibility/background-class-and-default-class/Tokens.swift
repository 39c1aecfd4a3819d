import Foundation
import KeychainAccess
import Security

struct Tokens {
  private let keychain = Keychain(service: "com.example.chat").accessibility(.afterFirstUnlock)

  func keep(refreshToken: String) throws { try keychain.set(refreshToken, key: "refresh") }

  func keep(password: Data) {
    SecItemAdd([kSecClass: kSecClassGenericPassword, kSecValueData: password] as CFDictionary, nil)
  }
}
