import Foundation

func publish(scan file: URL) throws {
  try (file as NSURL).setResourceValue(  // expect: file-protection-weak
    URLFileProtection.none, forKey: .fileProtectionKey)
}
