import Security

enum DeviceKey {
  static let bits = 1024

  static func make() -> SecKey? {
    let attributes: [CFString: Any] = [kSecAttrKeyType: kSecAttrKeyTypeRSA, kSecAttrKeySizeInBits: bits]
    return SecKeyCreateRandomKey(attributes as CFDictionary, nil)  // expect: weak-key-size
  }
}
