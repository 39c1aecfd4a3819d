import Foundation
import Security

enum KeyFactory {
  static func transportKey() -> SecKey? { make(type: kSecAttrKeyTypeRSA, bits: 3072) }
  static func signingKey() -> SecKey? { make(type: kSecAttrKeyTypeECSECPrimeRandom, bits: 256) }

  private static func make(type: CFString, bits: Int) -> SecKey? {
    SecKeyCreateRandomKey([kSecAttrKeyType: type, kSecAttrKeySizeInBits: bits] as CFDictionary, nil)
  }
}
