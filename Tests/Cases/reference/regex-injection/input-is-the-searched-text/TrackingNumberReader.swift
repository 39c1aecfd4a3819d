import UIKit

struct TrackingNumberReader {
  private static let pattern = "[A-Z]{2}[0-9]{9}"

  func numberOnClipboard() throws -> String? {
    let text = UIPasteboard.general.string ?? ""
    let compact = text.replacingOccurrences(of: "\\s+", with: "", options: .regularExpression)
    guard let range = compact.firstMatch(of: try Regex(Self.pattern))?.range else { return nil }
    return String(compact[range])
  }
}
