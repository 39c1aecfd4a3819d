import UIKit

final class AccountForm: UIStackView {
  private lazy var secondRow: UITextField = {
    let field = UITextField()  // expect: insecure-text-entry
    field.textContentType = .newPassword
    field.autocorrectionType = .no
    return field
  }()

  func build() { addArrangedSubview(secondRow) }
}
