import RealmSwift

final class Message: Object { @Persisted var body = "" }
func keep(_ message: Message) throws {
  let realm = try Realm()
  try realm.write { realm.add(message) }
}
