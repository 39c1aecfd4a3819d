import Foundation

struct Scrambler {
  let encryptionKey: Data
  func encrypt(_ plain: Data) -> Data {
    var out = Data()
    for (i, byte) in plain.enumerated() { out.append(byte ^ encryptionKey[i % encryptionKey.count]) }
    return out
  }
  func save(_ list: Data, to file: URL) throws { try encrypt(list).write(to: file) }
}
