import SQLite
import UIKit

final class Search: NSObject, UISearchBarDelegate {
  var db: Connection!
  func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String) {
    let name = SQLite.Expression<String>("name")
    let query = Table("contact").filter(name.like("%\(searchText)%"))
    _ = try? db.prepare(query)
    _ = try? db.run(Table("history").insert(name <- searchText))
  }
}
