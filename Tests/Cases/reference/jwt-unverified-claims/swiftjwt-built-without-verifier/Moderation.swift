import SwiftJWT

struct ForumClaims: Claims {
  let roles: [String]
}

struct Moderation {
  func canBanUsers(token: String) throws -> Bool {
    let jwt = try JWT<ForumClaims>(jwtString: token)
    return jwt.claims.roles.contains("moderator")  // expect: jwt-unverified-claims
  }
}
