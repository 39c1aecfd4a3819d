import CoreData
import UIKit

final class DiaryController: UITableViewController, UISearchBarDelegate {
  var context: NSManagedObjectContext!
  private var entries: [NSManagedObject] = []

  func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String) {
    let request = NSFetchRequest<NSManagedObject>(entityName: "Entry")
    request.predicate = NSPredicate(  // expect: predicate-injection
      format: "locked == NO AND title CONTAINS '\(searchText)'")
    entries = (try? context.fetch(request)) ?? []
    tableView.reloadData()
  }
}
