import Foundation

extension URL {
  func lockDown() throws {
    try (self as NSURL).setResourceValue(URLFileProtection.complete, forKey: .fileProtectionKey)
  }
}
