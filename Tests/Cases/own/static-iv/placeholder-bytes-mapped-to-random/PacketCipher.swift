import CryptoKit
import Foundation

struct PacketCipher {
  let key: SymmetricKey

  private func freshBytes(_ count: Int) -> Data {
    Data([UInt8](repeating: 0, count: count).map { _ in UInt8.random(in: .min ... .max) })
  }

  func seal(_ packet: Data) throws -> Data? {
    try AES.GCM.seal(packet, using: key, nonce: .init(data: freshBytes(12)), authenticating: Data("v1".utf8)).combined
  }
}
