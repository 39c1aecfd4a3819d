import Foundation
import Security

private func generate(type: CFString, bits: Int) -> SecKey? {
  SecKeyCreateRandomKey([kSecAttrKeyType: type, kSecAttrKeySizeInBits: bits] as CFDictionary, nil)
}

func signingKey() -> SecKey? { generate(type: kSecAttrKeyTypeECSECPrimeRandom, bits: 256) }

func wrappingKey() -> SecKey? { generate(type: kSecAttrKeyTypeRSA, bits: 3072) }
