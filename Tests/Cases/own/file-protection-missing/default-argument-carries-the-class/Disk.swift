import Foundation

enum Disk {
  static let privateOptions: Data.WritingOptions = [.atomic, .completeFileProtection]

  static func put(_ bytes: Data, named name: String, options: Data.WritingOptions = privateOptions) throws {
    try bytes.write(to: URL.documentsDirectory.appending(path: name), options: options)
  }
}
