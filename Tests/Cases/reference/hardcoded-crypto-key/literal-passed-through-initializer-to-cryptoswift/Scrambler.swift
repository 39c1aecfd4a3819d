import CryptoSwift

struct Scrambler {
  private let material: [UInt8]

  init(hex: String) { material = Array(hex: hex) }

  func encrypt(_ bytes: [UInt8]) throws -> [UInt8] {
    let iv = AES.randomIV(AES.blockSize)
    let cipher = try AES(key: material, blockMode: CBC(iv: iv))  // expect: hardcoded-crypto-key
    return iv + (try cipher.encrypt(bytes))
  }
}
