import UIKit

final class SignUpController: UIViewController {
  private let passwordField = UITextField()
  private let confirmPasswordField = UITextField()  // expect: insecure-text-entry

  override func viewDidLoad() {
    super.viewDidLoad()
    passwordField.placeholder = "Password"
    passwordField.isSecureTextEntry = true
    confirmPasswordField.placeholder = "Repeat password"
    view.addSubview(UIStackView(arrangedSubviews: [passwordField, confirmPasswordField]))
  }
}
