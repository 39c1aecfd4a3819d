import CommonCrypto

func makeCryptor(key: [UInt8], iv: [UInt8]) -> CCCryptorRef? {
  var ref: CCCryptorRef?
  CCCryptorCreateWithMode(
    CCOperation(kCCEncrypt), CCMode(kCCModeCTR), CCAlgorithm(kCCAlgorithmAES),
    CCPadding(ccNoPadding), iv, key, key.count, nil, 0, 0, 0, &ref)
  return ref
}
