import Security

func makeSigningKey() -> SecKey? {
  let attributes: [CFString: Any] = [kSecAttrKeyType: kSecAttrKeyTypeECSECPrimeRandom, kSecAttrKeySizeInBits: 256]
  return SecKeyCreateRandomKey(attributes as CFDictionary, nil)
}
