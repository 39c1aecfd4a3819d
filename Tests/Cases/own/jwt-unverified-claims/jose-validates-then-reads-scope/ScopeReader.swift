import Foundation
import JOSESwift

struct Grant: Decodable {
  let scopes: [String]
}

struct ScopeReader {
  let publicKey: SecKey

  func canEdit(token: String) -> Bool {
    do {
      guard let verifier = Verifier(signatureAlgorithm: .ES256, key: publicKey) else { return false }
      let payload = try JWS(compactSerialization: token).validate(using: verifier).payload
      return try JSONDecoder().decode(Grant.self, from: payload.data()).scopes.contains("edit")
    } catch {
      return false
    }
  }
}
