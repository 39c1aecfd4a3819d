import CryptoSwift
import Foundation

enum Algorithm: String {
  case md5, sha1, sha256
}

func verify(_ package: Data, algorithm: Algorithm, expected: String) -> Bool {
  switch algorithm {
  case .md5, .sha1: return false
  case .sha256: return package.sha256().toHexString() == expected
  }
}
