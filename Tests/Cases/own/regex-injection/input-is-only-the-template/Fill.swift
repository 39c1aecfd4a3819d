import UIKit

func fill(_ page: String) -> String {
  let name = NSRegularExpression.escapedTemplate(for: UIPasteboard.general.string ?? "")
  return page.replacingOccurrences(of: "\\{name\\}", with: name, options: .regularExpression)
}
