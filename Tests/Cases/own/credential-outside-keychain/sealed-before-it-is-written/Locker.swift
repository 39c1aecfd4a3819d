import CryptoKit
import Foundation

struct Locker {
  let key: SymmetricKey

  private func wrap(_ text: String) throws -> Data {
    try ChaChaPoly.seal(Data(text.utf8), using: key).combined
  }

  func keep(refreshToken: String) throws {
    UserDefaults.standard.set(try wrap(refreshToken), forKey: "sealedSession")
  }
}
