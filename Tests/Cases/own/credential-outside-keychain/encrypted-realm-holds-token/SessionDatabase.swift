import Foundation
import RealmSwift

final class StoredSession: Object {
  @Persisted var refreshToken = ""
}

struct SessionDatabase {
  private let realm: Realm

  init(keyFromKeychain: Data) throws {
    realm = try Realm(configuration: Realm.Configuration(encryptionKey: keyFromKeychain))
  }

  func save(refreshToken: String) throws {
    let row = StoredSession()
    row.refreshToken = refreshToken
    try realm.write { realm.add(row) }
  }
}
