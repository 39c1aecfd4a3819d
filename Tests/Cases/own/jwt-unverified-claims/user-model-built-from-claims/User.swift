import JWTDecode

struct User {
  let name: String
  let isModerator: Bool

  static func from(token: String) throws -> User {
    let jwt = try decode(jwt: token)
    return User(name: jwt["name"].string ?? "", isModerator: jwt["is_moderator"].boolean ?? false)
  }
}
