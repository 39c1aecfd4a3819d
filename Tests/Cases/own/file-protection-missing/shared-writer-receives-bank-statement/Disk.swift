import Foundation

enum Disk {
  static func put(_ data: Data, name: String) throws {
    try data.write(to: URL.documentsDirectory.appending(path: name), options: [.atomic])
  }
}
