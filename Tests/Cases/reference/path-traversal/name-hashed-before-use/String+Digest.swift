import CryptoKit
import Foundation

extension String {
  var cacheKey: String {
    SHA256.hash(data: Data(utf8)).map { String(format: "%02x", $0) }.joined()
  }
}
