import CryptoKit
import Foundation

struct Box {
  let key: SymmetricKey
  func seal(_ data: Data) throws -> Data? { try AES.GCM.seal(data, using: key).combined }
  func open(nonce: Data, body: Data, tag: Data) throws -> Data {
    let box = try AES.GCM.SealedBox(nonce: AES.GCM.Nonce(data: nonce), ciphertext: body, tag: tag)
    return try AES.GCM.open(box, using: key)
  }
}
