import CryptoKit
import Darwin

func makeKey() -> SymmetricKey {
  var bytes = [UInt8](repeating: 0, count: 32)
  arc4random_buf(&bytes, 32)
  return SymmetricKey(data: bytes)
}
