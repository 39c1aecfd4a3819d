import CryptoKit
import Foundation
import KeychainAccess

func keep(accessToken: String) throws {
  guard let raw = try Keychain(service: "com.example.app").getData("wrapping") else { return }
  let box = try AES.GCM.seal(Data(accessToken.utf8), using: SymmetricKey(data: raw))
  UserDefaults.standard.set(box.combined, forKey: "sealed")
}
