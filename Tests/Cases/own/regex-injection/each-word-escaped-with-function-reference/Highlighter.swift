import UIKit

final class Highlighter: NSObject, UISearchBarDelegate {
  private(set) var expression: NSRegularExpression?

  func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String) {
    let pattern = searchText.components(separatedBy: " ").map(NSRegularExpression.escapedPattern(for:)).joined(
      separator: "|")
    expression = try? NSRegularExpression(pattern: pattern, options: .caseInsensitive)
  }
}
