import UIKit

extension String {
  var literal: String { NSRegularExpression.escapedPattern(for: self) }
}
func mentionsClipboard(_ page: String) -> Bool {
  let word = UIPasteboard.general.string ?? ""
  return page.range(of: "\\b\(word.literal)\\b", options: .regularExpression) != nil
}
