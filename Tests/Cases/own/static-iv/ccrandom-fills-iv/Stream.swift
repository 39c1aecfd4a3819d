import CommonCrypto

func makeCryptor(key: [UInt8]) -> (CCCryptorRef?, [UInt8])? {
  var iv = [UInt8](repeating: 0, count: 16)
  guard CCRandomGenerateBytes(&iv, 16) == kCCSuccess else { return nil }
  var ref: CCCryptorRef?
  CCCryptorCreate(
    CCOperation(kCCEncrypt), CCAlgorithm(kCCAlgorithmAES), 1, key, key.count, iv, &ref)
  return (ref, iv)
}
