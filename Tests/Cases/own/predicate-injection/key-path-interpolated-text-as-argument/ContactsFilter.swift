import CoreData
import UIKit

final class ContactsFilter: NSObject, UISearchBarDelegate {
  let request = NSFetchRequest<NSManagedObject>(entityName: "Contact")

  func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String) {
    let parts = ["firstName", "lastName"].map { NSPredicate(format: "\($0) CONTAINS[cd] %@", searchText) }
    request.predicate = NSCompoundPredicate(orPredicateWithSubpredicates: parts)
  }
}
