import Foundation

func save(_ data: Data, to file: URL, requested: Data.WritingOptions) throws {
  if requested.contains(.noFileProtection) {
    print("NSFileProtectionNone is not allowed here")
  }
  try data.write(to: file, options: .completeFileProtection)
}
