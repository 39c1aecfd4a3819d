import CryptoSwift

struct Export {
  let key: [UInt8]
  private var freshIV: [UInt8] { (0..<16).map { _ in UInt8.random(in: 0...255) } }

  func encrypt(_ plain: [UInt8]) throws -> (iv: [UInt8], body: [UInt8]) {
    let iv = freshIV
    return (iv, try AES(key: key, blockMode: CTR(iv: iv), padding: .noPadding).encrypt(plain))
  }
}
