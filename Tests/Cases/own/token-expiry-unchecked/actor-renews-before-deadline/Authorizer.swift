import Foundation
import KeychainAccess

struct Ticket: Codable {
  let accessToken: String
  let validUntil: Date
}

actor Authorizer {
  private let keychain = Keychain(service: "com.example.hotel")
  private let obtain: () async throws -> Ticket

  init(obtain: @escaping () async throws -> Ticket) { self.obtain = obtain }

  func bearer() async throws -> String {
    if let data = try keychain.getData("ticket"), let saved = try? JSONDecoder().decode(Ticket.self, from: data),
      saved.validUntil.timeIntervalSinceNow > 60
    {
      return saved.accessToken
    }
    let fresh = try await obtain()
    try keychain.set(JSONEncoder().encode(fresh), key: "ticket")
    return fresh.accessToken
  }
}
