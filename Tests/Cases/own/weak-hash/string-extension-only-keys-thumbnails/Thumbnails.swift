import UIKit

final class Thumbnails {
  private let cache = NSCache<NSString, UIImage>()

  subscript(url: URL) -> UIImage? { cache.object(forKey: url.absoluteString.sha1 as NSString) }
}
