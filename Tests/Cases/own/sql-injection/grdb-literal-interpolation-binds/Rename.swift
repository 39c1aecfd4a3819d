import GRDB
import UIKit

final class RenameController: UIViewController {
  @IBOutlet var titleField: UITextField!
  var queue: DatabaseQueue!
  func save() throws {
    let title = titleField.text ?? ""
    try queue.write { db in
      try db.execute(literal: "UPDATE list SET title = \(title) WHERE id = 1")
      let request: SQLRequest<Row> = "SELECT * FROM list WHERE title = \(title)"
      _ = try request.fetchAll(db)
    }
  }
}
