import Foundation

enum Migration {
    static func makeReadableInBackground(_ folder: URL) throws {
        for file in try FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil) {
            try (file as NSURL).setResourceValues([.fileProtectionKey: URLFileProtection.none]) // expect: file-protection-weak
        }
    }
}
