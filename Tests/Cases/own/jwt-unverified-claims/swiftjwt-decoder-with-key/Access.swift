import Foundation
import SwiftJWT

struct Grants: Claims {
  let scope: String
}

func mayRefund(token: String, publicKey: Data) throws -> Bool {
  let decoder = JWTDecoder(jwtVerifier: .es256(publicKey: publicKey))
  let jwt = try decoder.decode(JWT<Grants>.self, fromString: token)
  return jwt.claims.scope.split(separator: " ").contains("refunds:write")
}
