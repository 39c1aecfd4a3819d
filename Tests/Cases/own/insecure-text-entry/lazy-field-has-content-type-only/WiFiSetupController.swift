import UIKit

final class WiFiSetupController: UIViewController {
  private lazy var passwordField: UITextField = {  // expect: insecure-text-entry
    let field = UITextField()
    field.placeholder = "Password"
    field.textContentType = .password
    field.autocorrectionType = .no
    return field
  }()

  override func viewDidLoad() {
    super.viewDidLoad()
    view.addSubview(passwordField)
  }
}
