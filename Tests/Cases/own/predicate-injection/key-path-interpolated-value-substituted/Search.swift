import CoreData
import UIKit

final class Book: NSManagedObject {
  @NSManaged var title: String
}

final class Search: NSObject, UISearchResultsUpdating {
  let request = NSFetchRequest<Book>(entityName: "Book")

  func updateSearchResults(for controller: UISearchController) {
    let words = (controller.searchBar.text ?? "").components(separatedBy: " ")
    let parts = words.map { NSPredicate(format: "\(#keyPath(Book.title)) LIKE[cd] %@", "*\($0)*") }
    request.predicate = NSCompoundPredicate(andPredicateWithSubpredicates: parts)
  }
}
