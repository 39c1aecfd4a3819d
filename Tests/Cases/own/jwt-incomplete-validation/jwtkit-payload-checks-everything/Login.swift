import JWTKit

func authenticate(token: String, keys: JWTKeyCollection) async throws -> String {
  try await keys.verify(token, as: Identity.self).sub.value
}
