import Security

func makeKey() -> SecKey? {
  let spec: [String: Any] = [
    kSecAttrKeyType as String: kSecAttrKeyTypeRSA, kSecAttrKeySizeInBits as String: 2 * 1024,
  ]
  return SecKeyCreateRandomKey(spec as CFDictionary, nil)
}
