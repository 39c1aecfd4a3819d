import UIKit

final class SearchController: UITableViewController, UISearchBarDelegate {
  var contacts: Contacts!

  func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String) {
    contacts.find(searchText) { [weak self] _ in self?.tableView.reloadData() }
  }
}
