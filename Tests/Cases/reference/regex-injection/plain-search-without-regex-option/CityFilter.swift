import UIKit

final class CityFilter: NSObject, UISearchBarDelegate {
  var cities: [String] = []
  var visible: [String] = []

  func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String) {
    visible = cities.filter {
      $0.range(of: searchText, options: [.caseInsensitive, .diacriticInsensitive]) != nil
    }
  }
}
