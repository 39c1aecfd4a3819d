import JWTDecode

struct SignIn {
  func accept(token: String) throws -> Bool {
    try validateLifetime(token: token) && validateParties(token: token)
  }

  private func validateLifetime(token: String) throws -> Bool { try !decode(jwt: token).expired }

  private func validateParties(token: String) throws -> Bool {
    let jwt = try decode(jwt: token)
    return jwt.issuer == "https://id.example.com" && jwt.audience == ["notes-ios"]
  }
}
