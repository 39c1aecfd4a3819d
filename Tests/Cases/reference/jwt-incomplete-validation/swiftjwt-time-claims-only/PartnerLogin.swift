import Foundation
import SwiftJWT

struct PartnerLogin {
  let providerKey: Data

  func authenticate(token: String) -> String? {  // expect: jwt-incomplete-validation
    let verifier = JWTVerifier.rs256(publicKey: providerKey)
    guard let jwt = try? JWT<ClaimsStandardJWT>(jwtString: token, verifier: verifier),
      jwt.validateClaims(leeway: 30) == .success
    else { return nil }
    return jwt.claims.sub
  }
}
