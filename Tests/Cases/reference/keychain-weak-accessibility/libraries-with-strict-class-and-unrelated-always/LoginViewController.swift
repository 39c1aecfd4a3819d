import KeychainAccess
import KeychainSwift
import UIKit

final class LoginViewController: UIViewController {
  private let keychain = Keychain(service: "com.example.vpn").accessibility(.whenUnlockedThisDeviceOnly)
  private let passwordField = UITextField()

  override func viewDidLoad() {
    super.viewDidLoad()
    passwordField.clearButtonMode = .always
    navigationItem.largeTitleDisplayMode = .always
  }

  func remember(pin: String) {
    keychain["password"] = passwordField.text
    KeychainSwift().set(pin, forKey: "pin", withAccess: .accessibleWhenPasscodeSetThisDeviceOnly)
  }
}
