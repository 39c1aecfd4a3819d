import UIKit

func quote(line: Int) -> String {
  let text = UIPasteboard.general.string ?? ""
  return text.appendingFormat(" (line %d)", line) + String(format: " %02d", text.count)
}
