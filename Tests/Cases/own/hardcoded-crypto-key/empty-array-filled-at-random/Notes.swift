import CryptoSwift

func makeCipher(iv: [UInt8]) throws -> AES {
  var key: [UInt8] = []
  for _ in 0..<32 { key.append(.random(in: 0...255)) }
  return try AES(key: key, blockMode: CBC(iv: iv))
}
