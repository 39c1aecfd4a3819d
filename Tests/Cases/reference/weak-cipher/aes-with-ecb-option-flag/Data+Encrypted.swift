import CommonCrypto
import Foundation

extension Data {
  func encrypted(with key: [UInt8]) -> Data {
    var output = [UInt8](repeating: 0, count: count + kCCBlockSizeAES128)
    let capacity = output.count
    var written = 0
    _ = withUnsafeBytes { input in
      CCCrypt(  // expect: weak-cipher
        CCOperation(kCCEncrypt), CCAlgorithm(kCCAlgorithmAES), CCOptions(kCCOptionPKCS7Padding | kCCOptionECBMode), key,
        key.count, nil, input.baseAddress, input.count, &output, capacity, &written)
    }
    return Data(output.prefix(written))
  }
}
