import Foundation

struct IdentityCheck {
  private func makeFolder() throws -> URL {
    let folder = URL.applicationSupportDirectory.appendingPathComponent(UUID().uuidString)
    try FileManager.default.createDirectory(
      at: folder, withIntermediateDirectories: true,
      attributes: [.protectionKey: FileProtectionType.complete])
    return folder
  }

  func keep(passportScan: Data) throws {
    try passportScan.write(to: makeFolder().appendingPathComponent("passport.jpg"))
  }
}
