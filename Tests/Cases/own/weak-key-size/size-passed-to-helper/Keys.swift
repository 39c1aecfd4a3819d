import Security

func rsaKey(bits: Int) -> SecKey? {
  let spec: [CFString: Any] = [kSecAttrKeyType: kSecAttrKeyTypeRSA, kSecAttrKeySizeInBits: bits]
  return SecKeyCreateRandomKey(spec as CFDictionary, nil)  // expect: weak-key-size
}
func enrol() -> SecKey? { rsaKey(bits: 1536) }
