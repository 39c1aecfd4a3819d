import CryptoSwift

enum Stretching {
  #if DEBUG
    static let iterations = 10
  #else
    static let iterations = 700_000
  #endif

  static func key(password: String, salt: [UInt8]) throws -> [UInt8] {
    try PKCS5.PBKDF2(password: Array(password.utf8), salt: salt, iterations: iterations, variant: .sha2(.sha256))
      .calculate()
  }
}
