import Foundation

extension FileManager {
  func protect(_ file: URL, with level: FileProtectionType) throws {
    try setAttributes([.protectionKey: level], ofItemAtPath: file.path)
  }
}
