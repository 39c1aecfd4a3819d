import Foundation
import RealmSwift

struct Database {
  let storedKey: () -> Data?

  func open() throws -> Realm {
    let key = storedKey() ?? Data(repeating: 0x5a, count: 64)
    var configuration = Realm.Configuration()
    configuration.encryptionKey = key  // expect: hardcoded-crypto-key
    return try Realm(configuration: configuration)
  }
}
