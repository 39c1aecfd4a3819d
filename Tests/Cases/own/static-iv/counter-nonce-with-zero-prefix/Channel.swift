import CryptoKit
import Foundation

final class Channel {
  private let key = SymmetricKey(size: .bits256)
  private var counter: UInt64 = 0
  func seal(_ data: Data) throws -> Data {
    counter += 1
    let bytes = Data(count: 4) + withUnsafeBytes(of: counter.littleEndian) { Data($0) }
    return try ChaChaPoly.seal(data, using: key, nonce: .init(data: bytes)).combined
  }
}
