import CryptoKit
import Foundation

struct Claims: Decodable {
  let isAdmin: Bool
}

struct AdminGate {
  let key: Curve25519.Signing.PublicKey

  func enter(token: String, unlock: () -> Void) throws {
    let parts = token.split(separator: ".")
    guard parts.count == 3, let signature = Data(segment: parts[2]), let payload = token.jwtPayload else { return }
    _ = key.isValidSignature(signature, for: Data("\(parts[0]).\(parts[1])".utf8))
    let claims = try JSONDecoder().decode(Claims.self, from: payload)
    if claims.isAdmin {  // expect: jwt-unverified-claims
      unlock()
    }
  }
}
