import Foundation

extension URL {
  func lockWithDevice() throws {
    try (self as NSURL).setResourceValue(URLFileProtection.complete, forKey: .fileProtectionKey)
  }
}
