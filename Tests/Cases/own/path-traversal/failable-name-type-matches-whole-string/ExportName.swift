import Foundation

struct ExportName {
  let text: String

  init?(_ text: String) {
    guard text.range(of: #"\A[A-Za-z0-9_-]{1,64}\z"#, options: .regularExpression) != nil else { return nil }
    self.text = text
  }
}
