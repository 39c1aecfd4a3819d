import CryptoKit
import Foundation

struct IdentityStore {
  let key: SymmetricKey

  func save(socialSecurityNumber: String) throws {
    let box = try AES.GCM.seal(Data(socialSecurityNumber.utf8), using: key)
    UserDefaults.standard.set(box.combined, forKey: "socialSecurityNumber")
  }
}
