import JWTKit

struct Identity: JWTPayload {
  struct WrongIssuer: Error {}
  let iss: IssuerClaim
  let aud: AudienceClaim
  let exp: ExpirationClaim

  func verify(using algorithm: some JWTAlgorithm) throws {
    try exp.verifyNotExpired()
    try aud.verifyIntendedAudience(includes: "notes-ios")
    guard iss.value == "https://id.example.com" else { throw WrongIssuer() }
  }
}

func authenticate(token: String, keys: JWTKeyCollection) async throws -> Identity {
  try await keys.verify(token, as: Identity.self)
}
