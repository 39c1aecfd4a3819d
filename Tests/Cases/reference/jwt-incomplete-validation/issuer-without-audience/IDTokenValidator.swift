import Foundation
import JWTDecode

struct IDTokenValidator {
  let issuer = "https://id.example.com/"

  func validate(_ idToken: String) -> Bool {  // expect: jwt-incomplete-validation
    guard let jwt = try? decode(jwt: idToken), let expiry = jwt.expiresAt else { return false }
    return expiry > Date() && jwt.issuer == issuer
  }
}
