import RealmSwift

final class MailAccount: Object {
  @Persisted(primaryKey: true) var address = ""
  @Persisted var password = ""
}
