import Foundation
import Security

struct KeychainInspector {
  private let names: [String: String] = [
    kSecAttrAccessibleAlways as String: "Always (deprecated)",
    kSecAttrAccessibleWhenUnlocked as String: "When unlocked",
  ]

  func describe(_ item: [String: Any]) -> String {
    (item[kSecAttrAccessible as String] as? String).flatMap { names[$0] } ?? "Other"
  }
}
