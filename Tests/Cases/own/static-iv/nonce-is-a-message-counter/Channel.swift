import CryptoKit
import Foundation

actor Channel {
  private let key = SymmetricKey(size: .bits256)
  private var sequence: UInt64 = 0

  func seal(_ message: Data) throws -> Data {
    sequence += 1
    let bytes = Data(count: 4) + withUnsafeBytes(of: sequence.littleEndian) { Data($0) }
    return try ChaChaPoly.seal(message, using: key, nonce: ChaChaPoly.Nonce(data: bytes)).combined
  }
}
