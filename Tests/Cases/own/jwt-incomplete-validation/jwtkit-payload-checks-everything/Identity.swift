import JWTKit

struct Identity: JWTPayload {
  let sub: SubjectClaim
  let iss: IssuerClaim
  let aud: AudienceClaim
  let exp: ExpirationClaim

  func verify(using algorithm: some JWTAlgorithm) throws {
    guard iss.value == "https://id.example.com" else { throw JWTError.generic(identifier: "iss", reason: "unknown") }
    try aud.verifyIntendedAudience(includes: "com.example.mail")
    try exp.verifyNotExpired()
  }
}
