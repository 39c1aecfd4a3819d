import Security

func key(type: CFString, bits: Int) -> SecKey? {
  let spec: [CFString: Any] = [kSecAttrKeyType: type, kSecAttrKeySizeInBits: bits]
  return SecKeyCreateRandomKey(spec as CFDictionary, nil)
}
func signingKey() -> SecKey? { key(type: kSecAttrKeyTypeECSECPrimeRandom, bits: 256) }
func transportKey() -> SecKey? { key(type: kSecAttrKeyTypeRSA, bits: 3072) }
