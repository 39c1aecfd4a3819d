import CryptoKit
import Foundation

struct DiskCache {
  func store(_ image: Data, for url: URL) throws {
    try image.write(to: URL.cachesDirectory.appending(path: url.absoluteString.hexDigest))
  }
}
