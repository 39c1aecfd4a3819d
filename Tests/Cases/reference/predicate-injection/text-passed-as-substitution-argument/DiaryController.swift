import CoreData
import UIKit

final class DiaryController: UITableViewController, UISearchBarDelegate {
  private let request = NSFetchRequest<NSManagedObject>(entityName: "Entry")

  func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String) {
    request.predicate = NSCompoundPredicate(orPredicateWithSubpredicates: [
      NSPredicate(format: "title LIKE[cd] %@", "*\(searchText)*"),
      NSPredicate(format: "%K CONTAINS %@", argumentArray: ["body", searchText]),
    ])
  }
}
