import Foundation

struct FolderMaker {
    func make(_ name: String, protection: FileProtectionType = .none) throws -> URL {
        let folder = URL.documentsDirectory.appending(path: name)
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true, attributes: [.protectionKey: protection]) // expect: file-protection-weak
        return folder
    }
}
