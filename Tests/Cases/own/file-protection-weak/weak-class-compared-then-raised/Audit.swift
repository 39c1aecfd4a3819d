import Foundation

func raiseProtection(at path: String) throws {
  let manager = FileManager.default
  let current = try manager.attributesOfItem(atPath: path)[.protectionKey] as? FileProtectionType
  if current == FileProtectionType.none || current == .completeUntilFirstUserAuthentication {
    try manager.setAttributes([.protectionKey: FileProtectionType.complete], ofItemAtPath: path)
  }
}
