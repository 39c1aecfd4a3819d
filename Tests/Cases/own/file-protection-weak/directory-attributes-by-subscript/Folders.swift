import Foundation

func makeRecordsFolder(at folder: URL) throws {
  var attributes: [FileAttributeKey: Any] = [.posixPermissions: 0o700]
  attributes[.protectionKey] = FileProtectionType.none  // expect: file-protection-weak
  try FileManager.default.createDirectory(
    at: folder, withIntermediateDirectories: true, attributes: attributes)
}
