import JWTDecode

struct IDTokenValidator {
  enum Failure: Error { case stale, foreign }
  let provider: String
  let client: String

  func validate(_ idToken: String) throws {
    let jwt = try decode(jwt: idToken)
    if jwt.expired { throw Failure.stale }
    guard jwt.comes(from: provider), jwt.isMeant(for: client) else { throw Failure.foreign }
  }
}
