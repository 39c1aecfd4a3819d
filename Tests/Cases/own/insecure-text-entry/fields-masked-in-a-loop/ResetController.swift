// swift-format-ignore-file: ReplaceForEachWithForLoop

import UIKit

final class ResetController: UIViewController {
  private let newPasswordField = UITextField()
  private let repeatPasswordField = UITextField()

  override func viewDidLoad() {
    super.viewDidLoad()
    [newPasswordField, repeatPasswordField].forEach {
      $0.isSecureTextEntry = true
      view.addSubview($0)
    }
  }
}
