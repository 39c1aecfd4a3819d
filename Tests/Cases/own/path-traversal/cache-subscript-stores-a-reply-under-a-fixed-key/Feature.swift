import Foundation

struct DiskCache {
  let folder: String

  subscript(key: String) -> Data? {
    get { nil }
    set { try? newValue?.write(to: URL(fileURLWithPath: folder + "/" + key)) }
  }
}

func refresh(_ url: URL) async throws {
  var cache = DiskCache(folder: NSTemporaryDirectory())
  cache["first"] = try await URLSession.shared.data(from: url).0
  cache["second"] = Data()
}
