import Foundation
import KeychainAccess

struct Grant {
  enum State { case usable, stale }
  let accessToken: String
  let expiresAt: Date
  var state: State { expiresAt.timeIntervalSinceNow < 60 ? .stale : .usable }
}
func sign(_ request: inout URLRequest) throws {
  let keychain = Keychain(service: "com.example.app")
  let end = Date(timeIntervalSince1970: Double(keychain["end"] ?? "") ?? 0)
  let grant = Grant(accessToken: keychain["accessToken"] ?? "", expiresAt: end)
  guard grant.state == .usable else { throw URLError(.userAuthenticationRequired) }
  request.setValue("Bearer \(grant.accessToken)", forHTTPHeaderField: "Authorization")
}
