import UIKit

enum L10n {
  static func text(_ key: String, _ arguments: CVarArg...) -> String {
    String(format: NSLocalizedString(key, comment: ""), arguments: arguments)
  }
}

final class InviteController: UIViewController {
  @IBOutlet private var nameField: UITextField!

  @IBAction private func preview() {
    title = L10n.text("invite.title", nameField.text ?? "")
  }
}
