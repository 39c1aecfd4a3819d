import CryptoKit
import Foundation

extension ChaChaPoly.Nonce {
  static let app = try! ChaChaPoly.Nonce(data: Data("twelve-bytes".utf8))
}
