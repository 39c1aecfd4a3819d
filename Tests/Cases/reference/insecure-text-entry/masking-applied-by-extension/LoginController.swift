import UIKit

final class LoginController: UIViewController {
  private let passwordField = UITextField()

  override func viewDidLoad() {
    super.viewDidLoad()
    passwordField.placeholder = "Password"
    passwordField.applyCredentialStyle()
    view.addSubview(passwordField)
  }
}
