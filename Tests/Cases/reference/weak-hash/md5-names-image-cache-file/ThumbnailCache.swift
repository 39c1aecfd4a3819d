import CryptoKit
import Foundation

struct ThumbnailCache {
  let directory: URL

  func fileURL(for imageURL: URL) -> URL {
    let digest = Insecure.MD5.hash(data: Data(imageURL.absoluteString.utf8))
    let cacheKey = digest.map { String(format: "%02x", $0) }.joined()
    return directory.appendingPathComponent(cacheKey + ".png")
  }
}
