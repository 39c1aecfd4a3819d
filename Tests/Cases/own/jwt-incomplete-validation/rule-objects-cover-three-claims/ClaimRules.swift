import JWTDecode

protocol ClaimRule {
  func passes(_ jwt: JWT) -> Bool
}

struct IssuerRule: ClaimRule {
  let expected: String
  func passes(_ jwt: JWT) -> Bool { jwt.issuer == expected }
}

struct AudienceRule: ClaimRule {
  let expected: String
  func passes(_ jwt: JWT) -> Bool { jwt.audience?.contains(expected) == true }
}

struct FreshnessRule: ClaimRule {
  func passes(_ jwt: JWT) -> Bool { jwt.expiresAt != nil && !jwt.expired }
}
