import CryptoSwift

struct Scrambler {
  private let key: String
  private let vector: String

  init(key: String, vector: String = "0102030405060708") {
    self.key = key
    self.vector = vector
  }

  func encrypt(_ text: String) throws -> [UInt8] {
    try AES(key: key, iv: vector).encrypt(Array(text.utf8))  // expect: static-iv
  }
}

func protect(_ text: String, key: String) throws -> [UInt8] { try Scrambler(key: key).encrypt(text) }
