import Foundation
import RealmSwift

final class PendingTransfer: Object {
  @Persisted var sessionId = ""

  convenience init(sessionId: String) {
    self.init()
    self.sessionId = sessionId
  }
}

func remember(_ session: URLSession, in realm: Realm) throws {
  guard let name = session.configuration.identifier else { return }
  let transfer = PendingTransfer(sessionId: name)
  try realm.write { realm.add(transfer) }
}
