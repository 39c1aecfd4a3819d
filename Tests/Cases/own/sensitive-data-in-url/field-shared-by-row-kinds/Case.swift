import UIKit

final class Row: UITableViewCell {
  enum Kind { case link, code }
  var kind = Kind.code
  var content = ""

  func tapped() {
    guard kind == .link, let url = URL(string: content) else { return }
    UIApplication.shared.open(url)
  }
}

func fill(codeRow: Row, linkRow: Row, currentPassword: String) {
  codeRow.kind = .code
  codeRow.content = currentPassword
  linkRow.kind = .link
  linkRow.content = "https://example.com"
}
