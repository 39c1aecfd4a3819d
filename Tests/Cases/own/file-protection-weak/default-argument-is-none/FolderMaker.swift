import Foundation

struct FolderMaker {
  func make(_ name: String, protection: FileProtectionType = .none) throws -> URL {
    let folder = URL.documentsDirectory.appending(path: name)
    try FileManager.default.createDirectory(  // expect: file-protection-weak
      at: folder, withIntermediateDirectories: true,
      attributes: [.protectionKey: protection])
    return folder
  }
}
