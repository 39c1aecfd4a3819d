import Foundation
import Security

enum KeychainWriter {
  static func add(_ secret: Data, account: String, availability: CFString) {
    let item: [CFString: Any] = [
      kSecClass: kSecClassGenericPassword,
      kSecAttrAccount: account,
      kSecAttrAccessible: availability,
      kSecValueData: secret,
    ]
    SecItemAdd(item as CFDictionary, nil)
  }
}
