import Foundation
import RealmSwift
import Security

func newConfiguration() -> Realm.Configuration? {
  var key = Data(count: 64)
  let status = key.withUnsafeMutableBytes { buffer in SecRandomCopyBytes(kSecRandomDefault, 64, buffer.baseAddress!) }
  guard status == errSecSuccess else { return nil }
  return Realm.Configuration(encryptionKey: key)
}
