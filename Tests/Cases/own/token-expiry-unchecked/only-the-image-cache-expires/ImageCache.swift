import Foundation

struct CachedImage {
  let bytes: Data
  let expiresAt: Date
}

final class ImageCache {
  private var entries: [URL: CachedImage] = [:]

  func image(at url: URL) -> Data? {
    guard let entry = entries[url], entry.expiresAt > Date() else { return nil }
    return entry.bytes
  }
}
