import UIKit

final class MaskedField: UITextField {
  override init(frame: CGRect) {
    super.init(frame: frame)
    isSecureTextEntry = true
  }
  required init?(coder: NSCoder) { nil }
}
final class LoginController: UIViewController {
  private let passwordField = MaskedField(frame: .zero)
  override func viewDidLoad() { view.addSubview(passwordField) }
  @objc func toggleReveal() { passwordField.isSecureTextEntry.toggle() }
}
