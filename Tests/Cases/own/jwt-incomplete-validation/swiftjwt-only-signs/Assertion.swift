import Foundation
import SwiftJWT

func makeClientToken(privateKey: Data) throws -> String {
  let claims = ClaimsStandardJWT(iss: "notes-ios", exp: Date(timeIntervalSinceNow: 300))
  var jwt = JWT(claims: claims)
  return try jwt.sign(using: .es256(privateKey: privateKey))
}
