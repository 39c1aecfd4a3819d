import RealmSwift
import UIKit

final class Memo: Object { @Persisted var body: String }
final class Search: NSObject, UISearchBarDelegate {
  var shown: Results<Memo>?
  func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String) {
    shown = try? Realm().objects(Memo.self)
      .filter("body CONTAINS[c] %@", searchText)
      .where { $0.body.contains(searchText) }
  }
}
