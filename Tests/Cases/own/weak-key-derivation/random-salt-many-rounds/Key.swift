import CommonCrypto
import Security

func newKey(for password: String) -> (key: [UInt8], salt: [UInt8])? {
  var salt = [UInt8](repeating: 0, count: 16)
  guard SecRandomCopyBytes(kSecRandomDefault, 16, &salt) == errSecSuccess else { return nil }
  var out = [UInt8](repeating: 0, count: 32)
  CCKeyDerivationPBKDF(
    CCPBKDFAlgorithm(kCCPBKDF2), password, password.utf8.count, salt, 16,
    CCPseudoRandomAlgorithm(kCCPRFHmacAlgSHA256), UInt32(650 * 1000), &out, 32)
  return (out, salt)
}
