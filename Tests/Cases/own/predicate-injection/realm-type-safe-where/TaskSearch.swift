import RealmSwift
import UIKit

final class Chore: Object {
  @Persisted var title = ""
}

final class TaskSearch: UIViewController {
  @IBOutlet private var field: UITextField!

  func matches(in realm: Realm) -> Results<Chore> {
    let text = field.text ?? ""
    return realm.objects(Chore.self).where { $0.title.contains(text) }.filter("title != %@", "\(text) (done)")
  }
}
