import Foundation

func makeVault(at folder: URL) throws {
  var attributes: [FileAttributeKey: Any] = [.protectionKey: FileProtectionType.none, .posixPermissions: 0o700]
  attributes[.protectionKey] = FileProtectionType.complete
  try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true, attributes: attributes)
}
