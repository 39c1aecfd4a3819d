import CommonCrypto

func makeCryptor(requested: Int, key: [UInt8], iv: [UInt8]) -> CCCryptorRef? {
  if [kCCAlgorithmDES, kCCAlgorithm3DES, kCCAlgorithmRC4].contains(requested) { return nil }
  var cryptor: CCCryptorRef?
  CCCryptorCreateWithMode(
    CCOperation(kCCEncrypt), CCMode(kCCModeCTR), CCAlgorithm(kCCAlgorithmAES), CCPadding(ccNoPadding), iv, key,
    key.count, nil, 0, 0, 0, &cryptor)
  return cryptor
}
