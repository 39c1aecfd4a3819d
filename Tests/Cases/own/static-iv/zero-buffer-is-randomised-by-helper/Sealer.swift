import CryptoSwift
import Security

private func randomise(_ bytes: inout [UInt8]) {
  let status = SecRandomCopyBytes(kSecRandomDefault, bytes.count, &bytes)
  precondition(status == errSecSuccess)
}

func seal(_ plain: [UInt8], key: [UInt8]) throws -> [UInt8] {
  var iv = [UInt8](repeating: 0, count: 16)
  randomise(&iv)
  return try iv + AES(key: key, blockMode: CBC(iv: iv)).encrypt(plain)
}
