import Foundation
import ShrikeProject
import Testing

@testable import ShrikeEngine

/// A server reads only the files that may have changed, and must still see every change.
final class ResidentReadingTests {
  /// The disk, with a count of the files that are read from it.
  final class CountingDisk: FileProvider, @unchecked Sendable {
    let disk = DiskFileProvider()
    var reads = 0

    func kind(at path: String) throws(FileError) -> FileKind { try disk.kind(at: path) }
    func list(_ folder: String) throws(FileError) -> [FolderEntry] { try disk.list(folder) }
    func realPath(of path: String) -> String? { disk.realPath(of: path) }

    func read(_ path: String, limit: Int) throws(FileError) -> [UInt8] {
      reads += 1
      return try disk.read(path, limit: limit)
    }
  }

  let folder = Path.join(NSTemporaryDirectory(), "shrike-resident-" + UUID().uuidString)
  let memory = ScanMemory()
  var file: String { folder + "/A.swift" }
  var link: String { folder + "/Link.swift" }

  deinit { try? FileManager.default.removeItem(atPath: folder) }

  /// The module that the file imports, as one scan sees it under `path`, and how many files that scan read.
  func scan(_ path: String, unsaved: String? = nil) -> String {
    let disk = CountingDisk()
    let provider = OverlayFileProvider(unsaved.map { [file: Array($0.utf8)] } ?? [:], over: WatchingFileProvider(disk))
    let lowered = LoweredSources(paths: [path], provider: provider, jobs: 1, cache: nil, memory: memory)
    return "\(lowered.files[path]?.ir.imports.joined() ?? "nothing"), \(disk.reads) read"
  }

  @Test func aFileIsReadAgainOnlyIfItMayDiffer() async throws {
    try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    try Data("import Old".utf8).write(to: URL(fileURLWithPath: file))
    try FileManager.default.createSymbolicLink(atPath: link, withDestinationPath: file)
    let date = try #require(FileManager.default.attributesOfItem(atPath: file)[.modificationDate])
    // A file's stamp is only trusted once the coarsest clock has moved on.
    try await Task.sleep(for: .seconds(2.1))
    #expect([scan(file), scan(file), scan(link)] == ["Old, 1 read", "Old, 0 read", "Old, 0 read"])

    #expect([file, link].map { scan($0, unsaved: "import Typed") } == ["Typed, 0 read", "Typed, 0 read"])
    #expect(scan(file) == "Old, 0 read")

    try Data("import New".utf8).write(to: URL(fileURLWithPath: file))
    try FileManager.default.setAttributes([.modificationDate: date], ofItemAtPath: file)
    #expect(scan(file) == "New, 1 read")
  }
}
