import CryptoSwift

extension String {
  func encrypted(key: [UInt8]) throws -> [UInt8] {
    let start = Array(CryptoSettings.vector.utf8)
    return try AES(key: key, blockMode: CBC(iv: start), padding: .pkcs7).encrypt(Array(utf8))  // expect: static-iv
  }
}
