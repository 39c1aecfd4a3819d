import CryptoKit
import Foundation

extension String {
  var md5: String { Insecure.MD5.hash(data: Data(utf8)).map { String(format: "%02x", $0) }.joined() }
}
