import CryptoKit
import Foundation
import KeychainAccess

struct KeyProvider {
  private static let encryptionKey = "com.example.journal.encryption-key"
  private let keychain = Keychain()

  func key() throws -> SymmetricKey {
    if let saved = try keychain.getData(Self.encryptionKey) { return SymmetricKey(data: saved) }
    let fresh = SymmetricKey(size: .bits256)
    try keychain.set(fresh.withUnsafeBytes { Data($0) }, key: Self.encryptionKey)
    return fresh
  }
}
