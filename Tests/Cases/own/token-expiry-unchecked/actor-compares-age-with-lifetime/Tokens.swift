import Foundation

struct Grant: Codable {
  let accessToken: String
  let expiresIn: TimeInterval
  let receivedAt: Date
}

protocol Issuer {
  func saved() throws -> Grant

  func exchange() async throws -> Grant
}

actor Tokens {
  private let issuer: Issuer

  init(issuer: Issuer) { self.issuer = issuer }

  func current() async throws -> String {
    let grant = try issuer.saved()
    if Date().timeIntervalSince(grant.receivedAt) < grant.expiresIn - 30 { return grant.accessToken }
    return try await issuer.exchange().accessToken
  }
}
