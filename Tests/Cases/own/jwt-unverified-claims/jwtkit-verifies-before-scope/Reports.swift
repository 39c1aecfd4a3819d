import JWTKit

struct StaffPayload: JWTPayload {
  let exp: ExpirationClaim
  let scope: String

  func verify(using algorithm: some JWTAlgorithm) throws { try exp.verifyNotExpired() }
}

struct Reports {
  let keys: JWTKeyCollection

  func canReadPayroll(token: String) async throws -> Bool {
    let payload = try await keys.verify(token, as: StaffPayload.self)
    return payload.scope.contains("payroll:read")
  }
}
