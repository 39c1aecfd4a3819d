import UIKit

final class Thumbnails {
  private let cache = NSCache<NSString, UIImage>()

  func image(for url: URL) -> UIImage? {
    let cacheKey = url.absoluteString.md5
    return cache.object(forKey: cacheKey as NSString)
  }
}
