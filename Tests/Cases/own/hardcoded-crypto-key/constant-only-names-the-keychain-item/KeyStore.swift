import CryptoKit
import Foundation
import KeychainAccess

struct KeyStore {
  private static let encryptionKey = "com.example.diary.encryption-key"
  private let keychain = Keychain(service: "com.example.diary")

  func key() throws -> SymmetricKey {
    if let saved = try keychain.getData(Self.encryptionKey) { return SymmetricKey(data: saved) }
    let fresh = SymmetricKey(size: .bits256)
    try keychain.set(fresh.withUnsafeBytes { Data($0) }, key: Self.encryptionKey)
    return fresh
  }
}
