import CommonCrypto

struct MasterKey {
  static func derive(password: String) -> (key: [UInt8], salt: [UInt8]) {
    let salt = (0..<16).map { _ in UInt8.random(in: 0...255) }
    let calibrated = CCCalibratePBKDF(
      CCPBKDFAlgorithm(kCCPBKDF2), password.utf8.count, 16, CCPseudoRandomAlgorithm(kCCPRFHmacAlgSHA256), 32, 500)
    var key = [UInt8](repeating: 0, count: 32)
    CCKeyDerivationPBKDF(
      CCPBKDFAlgorithm(kCCPBKDF2), password, password.utf8.count, salt, salt.count,
      CCPseudoRandomAlgorithm(kCCPRFHmacAlgSHA256), max(calibrated, 600_000), &key, key.count)
    return (key, salt)
  }
}
