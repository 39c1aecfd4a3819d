import UIKit

final class LoginController: UIViewController {
  @IBOutlet private weak var passwordField: UITextField!
}
