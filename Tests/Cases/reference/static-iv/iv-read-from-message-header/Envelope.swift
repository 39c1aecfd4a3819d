import CryptoSwift

struct Envelope {
  private static let ivLength = 12
  let key: [UInt8]

  func open(_ packet: [UInt8]) throws -> [UInt8] {
    let iv = Array(packet.prefix(Self.ivLength))
    return try AES(key: key, blockMode: GCM(iv: iv, mode: .combined), padding: .noPadding).decrypt(
      Array(packet.dropFirst(Self.ivLength)))
  }

  func close(_ plain: [UInt8]) throws -> [UInt8] {
    let iv = AES.randomIV(Self.ivLength)
    return iv + (try AES(key: key, blockMode: GCM(iv: iv, mode: .combined), padding: .noPadding).encrypt(plain))
  }
}
