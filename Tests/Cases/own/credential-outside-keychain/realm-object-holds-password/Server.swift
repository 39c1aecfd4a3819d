import RealmSwift

final class Server: Object {
  @Persisted var address = ""
  @Persisted var password = ""
}
