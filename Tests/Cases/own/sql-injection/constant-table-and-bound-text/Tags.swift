import SQLite3
import UIKit

final class Tags: UIViewController {
  private static let table = "tag"
  @IBOutlet private var field: UITextField!
  var handle: OpaquePointer?

  @IBAction func add() {
    var statement: OpaquePointer?
    sqlite3_prepare_v2(handle, "INSERT INTO \(Self.table) (name) VALUES (?)", -1, &statement, nil)
    sqlite3_bind_text(statement, 1, field.text, -1, unsafeBitCast(-1, to: sqlite3_destructor_type.self))
    sqlite3_step(statement)
    sqlite3_finalize(statement)
  }
}
