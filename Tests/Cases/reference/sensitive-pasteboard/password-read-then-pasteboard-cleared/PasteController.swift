import UIKit

final class PasteController: UIViewController {
  @IBOutlet private var passwordField: UITextField!

  @IBAction private func pastePassword() {
    let password = UIPasteboard.general.string
    passwordField.text = password
    UIPasteboard.general.string = ""
  }
}
