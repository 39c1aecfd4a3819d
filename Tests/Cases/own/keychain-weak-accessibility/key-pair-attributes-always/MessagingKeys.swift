import Foundation
import Security

enum MessagingKeys {
  static func generate() -> SecKey? {
    let privateAttributes: [CFString: Any] = [
      kSecAttrIsPermanent: true,
      kSecAttrAccessible: kSecAttrAccessibleAlways,  // expect: keychain-weak-accessibility
    ]
    let attributes: [CFString: Any] = [
      kSecAttrKeyType: kSecAttrKeyTypeECSECPrimeRandom,
      kSecAttrKeySizeInBits: 256,
      kSecPrivateKeyAttrs: privateAttributes,
    ]
    return SecKeyCreateRandomKey(attributes as CFDictionary, nil)
  }
}
