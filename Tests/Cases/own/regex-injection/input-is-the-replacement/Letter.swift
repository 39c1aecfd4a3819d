import UIKit

func personalise(_ letter: String, name: UITextField) -> String {
  let replacement = NSRegularExpression.escapedTemplate(for: name.text ?? "")
  return letter.replacingOccurrences(of: #"\{\{\s*name\s*\}\}"#, with: replacement, options: .regularExpression)
}
