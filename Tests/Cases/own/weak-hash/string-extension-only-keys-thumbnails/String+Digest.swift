import CryptoKit
import Foundation

extension String {
  var sha1: String { Insecure.SHA1.hash(data: Data(utf8)).map { String(format: "%02x", $0) }.joined() }
}
