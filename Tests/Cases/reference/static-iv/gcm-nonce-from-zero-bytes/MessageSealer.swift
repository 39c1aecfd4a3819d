import CryptoKit
import Foundation

struct MessageSealer {
  let key: SymmetricKey

  func seal(_ messages: [Data]) throws -> [AES.GCM.SealedBox] {
    try messages.map { message in
      try AES.GCM.seal(message, using: key, nonce: AES.GCM.Nonce(data: Data(count: 12)))  // expect: static-iv
    }
  }
}
