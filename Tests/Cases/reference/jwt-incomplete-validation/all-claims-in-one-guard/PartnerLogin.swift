import Foundation
import SwiftJWT

struct PartnerLogin {
  let providerKey: Data

  func validate(token: String) -> String? {
    let verifier = JWTVerifier.rs256(publicKey: providerKey)
    guard let jwt = try? JWT<ClaimsStandardJWT>(jwtString: token, verifier: verifier),
      jwt.validateClaims(leeway: 30) == .success,
      jwt.claims.iss == "https://id.example.com/",
      jwt.claims.aud?.contains("example-ios") == true
    else { return nil }
    return jwt.claims.sub
  }
}
