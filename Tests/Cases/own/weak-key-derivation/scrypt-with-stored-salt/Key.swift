import CryptoSwift

func key(for password: String, salt: [UInt8]) throws -> [UInt8] {
  try Scrypt(password: Array(password.utf8), salt: salt, dkLen: 32, N: 131_072, r: 8, p: 1)
    .calculate()
}
