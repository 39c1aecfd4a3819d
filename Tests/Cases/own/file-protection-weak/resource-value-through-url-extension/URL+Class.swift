import Foundation

extension URL {
  func apply(_ protection: URLFileProtection) throws {
    try (self as NSURL).setResourceValues([.fileProtectionKey: protection])
  }
}
