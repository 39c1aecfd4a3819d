import Foundation
import SwiftJWT

struct Verifier {
  let publicKey: Data

  func verify(idToken: String) throws -> Bool {
    let jwt = try JWT<ClaimsStandardJWT>(jwtString: idToken, verifier: .rs256(publicKey: publicKey))
    if jwt.header.alg == "none" { return false }
    guard jwt.claims.exp != nil, jwt.validateClaims(leeway: 30) == .success else { return false }
    let issuerMatches = jwt.claims.iss == "https://id.example.com"
    let audienceMatches = (jwt.claims.aud ?? []).contains("com.example.mail")
    return issuerMatches && audienceMatches
  }
}
