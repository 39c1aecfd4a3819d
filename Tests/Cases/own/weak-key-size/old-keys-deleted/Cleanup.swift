import Security

func removeOldKeys() {
  let query: [CFString: Any] = [
    kSecClass: kSecClassKey, kSecAttrKeyType: kSecAttrKeyTypeRSA, kSecAttrKeySizeInBits: 1024,
  ]
  SecItemDelete(query as CFDictionary)
}
