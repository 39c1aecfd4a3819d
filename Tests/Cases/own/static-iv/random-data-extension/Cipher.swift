import CryptoSwift
import Foundation
import Security

extension Data {
  static func fresh(_ count: Int) -> Data {
    var data = Data(count: count)
    let status = data.withUnsafeMutableBytes {
      SecRandomCopyBytes(kSecRandomDefault, count, $0.baseAddress!)
    }
    precondition(status == errSecSuccess)
    return data
  }
}
func encrypt(_ input: [UInt8], key: [UInt8]) throws -> [UInt8] {
  let iv = Array(Data.fresh(16))
  return iv + (try AES(key: key, blockMode: CBC(iv: iv)).encrypt(input))
}
