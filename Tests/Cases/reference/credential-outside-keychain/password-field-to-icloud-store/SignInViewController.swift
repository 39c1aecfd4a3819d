import UIKit

final class SignInViewController: UIViewController {
  @IBOutlet private var emailField: UITextField!
  @IBOutlet private var passwordField: UITextField!
  @IBOutlet private var rememberSwitch: UISwitch!

  @IBAction private func submit() {
    guard rememberSwitch.isOn, let entered = passwordField.text else { return }
    let cloud = NSUbiquitousKeyValueStore.default
    cloud.set(emailField.text, forKey: "remembered.1")
    cloud.set(entered, forKey: "remembered.2")  // expect: credential-outside-keychain
    cloud.synchronize()
  }
}
