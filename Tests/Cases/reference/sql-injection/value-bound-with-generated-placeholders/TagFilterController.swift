import FMDB
import UIKit

final class TagFilterController: UIViewController {
  @IBOutlet private var tagField: UITextField!
  var database: FMDatabase!

  func matchingNotes() throws -> FMResultSet {
    let tags = (tagField.text ?? "").components(separatedBy: ",")
    let placeholders = tags.map { _ in "?" }.joined(separator: ", ")
    return try database.executeQuery("SELECT * FROM notes WHERE tag IN (\(placeholders))", values: tags)
  }
}
