import JWTKit

struct StaffPayload: JWTPayload {
  let exp: ExpirationClaim
  let role: String

  func verify(using algorithm: some JWTAlgorithm) throws { try exp.verifyNotExpired() }
}

struct StaffAccess {
  let keys: JWTKeyCollection

  func isManager(token: String) async throws -> Bool {
    let payload = try await keys.verify(token, as: StaffPayload.self)
    return payload.role == "manager"
  }
}
