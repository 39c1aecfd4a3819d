import CryptoKit
import Foundation

func save(passportNumber: String, key: SymmetricKey) throws {
  let box = try AES.GCM.seal(Data(passportNumber.utf8), using: key)
  UserDefaults.standard.set(box.combined, forKey: "passportNumber")
}
