import CommonCrypto

func isAllowed(algorithm: Int, options: Int) -> Bool {
  let refused = [kCCAlgorithmDES, kCCAlgorithm3DES, kCCAlgorithmRC4]
  return !refused.contains(algorithm) && options & kCCOptionECBMode == 0
}
