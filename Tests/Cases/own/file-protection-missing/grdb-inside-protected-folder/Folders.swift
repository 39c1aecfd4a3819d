import Foundation

enum Folders {
  static func vault() throws -> URL {
    let folder = URL.applicationSupportDirectory.appending(path: "Vault", directoryHint: .isDirectory)
    try FileManager.default.createDirectory(
      at: folder, withIntermediateDirectories: true, attributes: [.protectionKey: FileProtectionType.complete])
    return folder
  }
}
