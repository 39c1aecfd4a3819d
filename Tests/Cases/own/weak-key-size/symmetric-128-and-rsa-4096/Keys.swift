import CryptoKit
import CryptoSwift

func makeKeys() throws -> (SymmetricKey, RSA) {
  (SymmetricKey(size: .bits128), try RSA(keySize: 4096))
}
