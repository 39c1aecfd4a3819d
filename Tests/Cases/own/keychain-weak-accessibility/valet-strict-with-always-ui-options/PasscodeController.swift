import UIKit
import Valet

final class PasscodeController: UIViewController {
  private let valet = Valet.valet(with: Identifier(nonEmpty: "passcode")!, accessibility: .whenUnlockedThisDeviceOnly)
  private let field = UITextField()

  override func viewDidLoad() {
    super.viewDidLoad()
    navigationItem.largeTitleDisplayMode = .always
    field.clearButtonMode = .always
  }

  func save() throws { try valet.setString(field.text ?? "", forKey: "passcode") }
}
