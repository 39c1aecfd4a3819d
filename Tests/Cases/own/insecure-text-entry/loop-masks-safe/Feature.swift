import Foundation
import UIKit

func run(view: UIView) throws {
  let passwordField = UITextField()
  passwordField.placeholder = "Password"
  for field in [passwordField] { field.isSecureTextEntry = true }
  view.addSubview(passwordField)
}
