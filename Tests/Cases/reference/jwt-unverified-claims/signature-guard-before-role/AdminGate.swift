import CryptoKit
import Foundation

struct Claims: Decodable {
  let isAdmin: Bool
}

struct AdminGate {
  let key: Curve25519.Signing.PublicKey

  private func isAuthentic(_ token: String) -> Bool {
    let parts = token.split(separator: ".")
    guard parts.count == 3, let signature = Data(segment: parts[2]) else { return false }
    return key.isValidSignature(signature, for: Data("\(parts[0]).\(parts[1])".utf8))
  }

  func enter(token: String, unlock: () -> Void) throws {
    guard isAuthentic(token), let payload = token.jwtPayload else { return }
    if try JSONDecoder().decode(Claims.self, from: payload).isAdmin {
      unlock()
    }
  }
}
