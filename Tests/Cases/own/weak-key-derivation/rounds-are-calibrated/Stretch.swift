import CommonCrypto

func stretch(password: String, salt: [UInt8]) -> [UInt8] {
  let algorithm = CCPBKDFAlgorithm(kCCPBKDF2)
  let prf = CCPseudoRandomAlgorithm(kCCPRFHmacAlgSHA256)
  let rounds = max(600_000, CCCalibratePBKDF(algorithm, password.utf8.count, salt.count, prf, 32, 500))
  var key = [UInt8](repeating: 0, count: 32)
  CCKeyDerivationPBKDF(algorithm, password, password.utf8.count, salt, salt.count, prf, rounds, &key, 32)
  return key
}
