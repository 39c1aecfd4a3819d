import UIKit

final class FormCell: UITableViewCell {
  enum Kind { case username, password }
  private let field = UITextField()

  func configure(for kind: Kind) {
    switch kind {
    case .username:
      field.placeholder = "Username"
      field.isSecureTextEntry = false
    case .password:
      field.placeholder = "Password"
      field.isSecureTextEntry = true
    }
  }
}
