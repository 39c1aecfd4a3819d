import CommonCrypto
import CryptoKit

func derive(password: String, salt: [UInt8]) -> SymmetricKey? {
  var key = [UInt8](repeating: 0, count: 32)
  let status = CCKeyDerivationPBKDF(
    CCPBKDFAlgorithm(kCCPBKDF2), password, password.utf8.count, salt, salt.count,
    CCPseudoRandomAlgorithm(kCCPRFHmacAlgSHA256), 600_000, &key, 32)
  return status == kCCSuccess ? SymmetricKey(data: key) : nil
}
