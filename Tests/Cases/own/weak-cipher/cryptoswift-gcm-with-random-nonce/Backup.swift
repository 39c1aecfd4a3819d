import CryptoSwift

func encrypt(description des: String, key: [UInt8]) throws -> [UInt8] {
  let nonce = AES.randomIV(12)
  let cipher = try AES(key: key, blockMode: GCM(iv: nonce, mode: .combined), padding: .noPadding)
  return try nonce + cipher.encrypt(des.bytes)
}
