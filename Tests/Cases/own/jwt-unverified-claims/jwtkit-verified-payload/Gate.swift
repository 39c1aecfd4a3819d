import JWTKit

struct Badge: JWTPayload {
  let admin: Bool
  let exp: ExpirationClaim

  func verify(using algorithm: some JWTAlgorithm) throws { try exp.verifyNotExpired() }
}

func enter(token: String, keys: JWTKeyCollection, openConsole: () -> Void) async throws {
  let badge = try await keys.verify(token, as: Badge.self)
  guard badge.admin else { return }
  openConsole()
}
