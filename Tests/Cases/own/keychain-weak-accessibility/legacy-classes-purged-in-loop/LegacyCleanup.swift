import Foundation
import Security

enum LegacyCleanup {
  private static let retired = [kSecAttrAccessibleAlways, kSecAttrAccessibleAlwaysThisDeviceOnly]

  static func run() {
    for level in retired {
      SecItemDelete(query(for: level) as CFDictionary)
    }
  }

  private static func query(for level: CFString) -> [CFString: Any] {
    [kSecClass: kSecClassGenericPassword, kSecAttrAccessible: level]
  }
}
