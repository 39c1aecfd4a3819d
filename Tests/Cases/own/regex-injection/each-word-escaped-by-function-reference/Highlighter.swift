import UIKit

func highlighter(for bar: UISearchBar) throws -> NSRegularExpression {
  let words = (bar.text ?? "").components(separatedBy: " ").map(NSRegularExpression.escapedPattern(for:))
  return try NSRegularExpression(pattern: words.joined(separator: "|"), options: .caseInsensitive)
}
