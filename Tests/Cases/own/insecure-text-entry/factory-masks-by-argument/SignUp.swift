import UIKit

final class SignUp: UIViewController {
  private let emailField = SignUp.field("Email")
  private let passwordField = SignUp.field("Password", masked: true)

  private static func field(_ prompt: String, masked: Bool = false) -> UITextField {
    let field = UITextField()
    field.placeholder = prompt
    field.isSecureTextEntry = masked
    return field
  }
}
