import CommonCrypto

enum ArchiveCipher {
  private static let algorithm = CCAlgorithm(kCCAlgorithmAES)  // was kCCAlgorithm3DES
  private static let options = CCOptions(kCCOptionPKCS7Padding)

  static func encrypt(_ plain: [UInt8], key: [UInt8]) -> [UInt8] {
    let iv = (0..<kCCBlockSizeAES128).map { _ in UInt8.random(in: .min ... .max) }
    var output = [UInt8](repeating: 0, count: plain.count + kCCBlockSizeAES128)
    var written = 0
    CCCrypt(
      CCOperation(kCCEncrypt), algorithm, options, key, key.count, iv, plain, plain.count, &output, output.count,
      &written)
    return iv + output.prefix(written)
  }
}
