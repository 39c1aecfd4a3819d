import Foundation

struct ArtworkLoader {
  func artwork(at address: String) async throws -> Data? {
    var secured = address
    if secured.hasPrefix("http://") {
      secured = "https://" + secured.dropFirst("http://".count)
    }
    guard let url = URL(string: secured), url.scheme == "https" else { return nil }
    return try await URLSession.shared.data(from: url).0
  }
}
