import CryptoKit
import Foundation

struct Release: Decodable {
  let md5: String?
  let sha256: String

  /// Version 2 called Insecure.MD5.hash(data:) and CC_SHA1 here.
  func matches(_ package: Data) -> Bool {
    SHA256.hash(data: package).map { String(format: "%02x", $0) }.joined() == sha256
  }
}
