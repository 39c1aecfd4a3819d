import Foundation
import KeychainAccess

actor TokenVault {
  private let keychain = Keychain(service: "com.example.scooters")
  private var expiresAt: Date?

  func save(accessToken: String, lifetime: TimeInterval) {
    keychain["accessToken"] = accessToken
    expiresAt = Date().addingTimeInterval(lifetime)
  }

  func current() -> String? { keychain["accessToken"] }
}
