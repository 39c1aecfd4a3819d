import CryptoSwift

func encryptNote(_ note: [UInt8], key: [UInt8]) throws -> [UInt8] {
  let iv = noise(count: 16)
  return iv + (try AES(key: key, blockMode: CBC(iv: iv)).encrypt(note))
}
