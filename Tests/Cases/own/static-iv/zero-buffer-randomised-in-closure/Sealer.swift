import CryptoSwift
import Foundation
import Security

struct Sealer {
  let key: [UInt8]

  func seal(_ plain: [UInt8]) throws -> [UInt8] {
    var iv = Data(count: 16)
    let status = iv.withUnsafeMutableBytes { SecRandomCopyBytes(kSecRandomDefault, 16, $0.baseAddress!) }
    guard status == errSecSuccess else { throw CocoaError(.featureUnsupported) }
    return try Array(iv) + AES(key: key, blockMode: CBC(iv: Array(iv))).encrypt(plain)
  }
}
