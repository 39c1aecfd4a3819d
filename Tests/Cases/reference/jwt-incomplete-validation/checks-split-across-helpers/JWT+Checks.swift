import JWTDecode

extension JWT {
  func comes(from provider: String) -> Bool { issuer == provider }
  func isMeant(for client: String) -> Bool { audience?.contains(client) ?? false }
}
