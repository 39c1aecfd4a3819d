import SQLite3
import UIKit

final class StationSearch: NSObject, UISearchResultsUpdating {
  private let table = "stations"
  var db: OpaquePointer?

  func updateSearchResults(for searchController: UISearchController) {
    let text = searchController.searchBar.text ?? ""
    let condition = text.isEmpty ? "" : "WHERE name LIKE ?"
    var statement: OpaquePointer?
    sqlite3_prepare_v2(db, "SELECT id FROM \(table) \(condition)", -1, &statement, nil)
    sqlite3_bind_text(statement, 1, "%\(text)%", -1, unsafeBitCast(-1, to: sqlite3_destructor_type.self))
    sqlite3_step(statement)
    sqlite3_finalize(statement)
  }
}
