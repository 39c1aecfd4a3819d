import Foundation

struct Grant {
  let accessToken: String
  let validUntil: Date
}

actor Tokens {
  private var grant: Grant
  private let obtain: () async throws -> Grant

  init(grant: Grant, obtain: @escaping () async throws -> Grant) {
    self.grant = grant
    self.obtain = obtain
  }

  func current() async throws -> String {
    if grant.validUntil.timeIntervalSinceNow < 60 { grant = try await obtain() }
    return grant.accessToken
  }
}
