import JWTDecode

struct TokenValidator {
  private let rules: [ClaimRule] = [
    IssuerRule(expected: "https://id.example.com"), AudienceRule(expected: "planner"), FreshnessRule(),
  ]

  func validate(token: String) throws -> Bool {
    let jwt = try decode(jwt: token)
    return rules.allSatisfy { $0.passes(jwt) }
  }
}
