import Foundation
import RealmSwift

final class Server: Object {
  @Persisted var password = ""
}

struct Servers {
  private let realm: Realm

  init(key: Data) throws {
    realm = try Realm(configuration: Realm.Configuration(encryptionKey: key))
  }

  func add(password: String) throws {
    let server = Server()
    server.password = password
    try realm.write { realm.add(server) }
  }
}
