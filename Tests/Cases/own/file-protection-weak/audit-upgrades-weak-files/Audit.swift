import Foundation

struct Audit {
  private let weakClasses: Set<FileProtectionType> = [.none, .completeUntilFirstUserAuthentication]

  func repair(_ paths: [String]) throws {
    for path in paths {
      let current = try FileManager.default.attributesOfItem(atPath: path)[.protectionKey] as? FileProtectionType
      guard weakClasses.contains(current ?? .none) else { continue }
      try FileManager.default.setAttributes([.protectionKey: FileProtectionType.complete], ofItemAtPath: path)
    }
  }
}
