import Foundation

struct Asset: Decodable {
  let relativePath: String
  let payload: Data
}

final class AssetSync {
  private let root = FileManager.default.temporaryDirectory.appendingPathComponent("assets")

  func pull(_ request: URLRequest) async throws {
    let (data, _) = try await URLSession.shared.data(for: request)
    let asset = try JSONDecoder().decode(Asset.self, from: data)
    let target = root.appendingPathComponent(asset.relativePath)
    guard target.path.hasPrefix(root.path + "/") else { throw CocoaError(.fileWriteNoPermission) }
    try asset.payload.write(to: target)  // expect: path-traversal
  }
}
