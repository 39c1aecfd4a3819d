import ShrikeModel

extension Guide {
  /// The guide to `keychain-weak-accessibility`.
  static let keychainWeakAccessibility: Guide = Guide(
    id: "keychain-weak-accessibility",
    title: "A Keychain item is always readable",
    severity: .high,
    cwe: 922,
    masvs: "MASVS-STORAGE-1",
    maswe: "MASWE-0001",
    what: """
      A Keychain item is given `kSecAttrAccessibleAlways` or `kSecAttrAccessibleAlwaysThisDeviceOnly`, directly or \
      through a library. A credential under a class that is not ThisDeviceOnly is reported at low confidence.
      """,
    why: """
      The passcode does not protect such an item, so it can be read from a locked device. Apple deprecated both \
      classes in iOS 12. Leaving the attribute out is not this flaw: the default is WhenUnlocked.
      """,
    remedy: """
      Use `kSecAttrAccessibleWhenUnlockedThisDeviceOnly`, or `kSecAttrAccessibleAfterFirstUnlockThisDeviceOnly` for \
      background work, and pass it to `SecItemUpdate` too. ShrikeKit's `KeychainStore` sets the class on every save.
      """,
    incorrect: Example(
      fileName: "Keychain.swift",
      text: """
        import Foundation
        import Security

        func store(refreshToken: Data) -> Bool {
          let item: [CFString: Any] = [
            kSecClass: kSecClassGenericPassword,
            kSecAttrAccount: "refresh",
            kSecAttrAccessible: kSecAttrAccessibleAlways,
            kSecValueData: refreshToken,
          ]
          return SecItemAdd(item as CFDictionary, nil) == errSecSuccess
        }
        """),
    correct: Example(
      fileName: "Keychain.swift",
      text: """
        import Foundation
        import Security

        func store(refreshToken: Data) -> Bool {
          let item: [CFString: Any] = [
            kSecClass: kSecClassGenericPassword,
            kSecAttrAccount: "refresh",
            kSecAttrAccessible: kSecAttrAccessibleWhenUnlockedThisDeviceOnly,
            kSecValueData: refreshToken,
          ]
          return SecItemAdd(item as CFDictionary, nil) == errSecSuccess
        }
        """),
    limits: [
      """
      Items that earlier releases saved under a weak class are not visible in the source. They keep that class until \
      an update sets another.
      """,
      "Moving to another device is often intended, which is why that finding is hidden by default.",
    ]
  )
}
