import Foundation

struct ProtectionAudit {
  private static let weak: Set<FileProtectionType> = [
    .none, .completeUntilFirstUserAuthentication, .completeUnlessOpen,
  ]

  func repair(_ path: String) throws {
    var attributes = try FileManager.default.attributesOfItem(atPath: path)
    guard let current = attributes[.protectionKey] as? FileProtectionType, Self.weak.contains(current) else { return }
    attributes = [.protectionKey: FileProtectionType.complete]
    try FileManager.default.setAttributes(attributes, ofItemAtPath: path)
  }
}
