import CommonCrypto

func vaultKey(password: String, salt: [UInt8]) -> [UInt8] {
  var key = [UInt8](repeating: 0, count: VaultParameters.keyLength)
  CCKeyDerivationPBKDF(  // expect: weak-key-derivation
    CCPBKDFAlgorithm(kCCPBKDF2), password, password.utf8.count, salt, salt.count,
    CCPseudoRandomAlgorithm(kCCPRFHmacAlgSHA256), VaultParameters.rounds, &key, VaultParameters.keyLength)
  return key
}
