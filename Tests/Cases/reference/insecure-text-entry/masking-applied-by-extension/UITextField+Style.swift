import UIKit

extension UITextField {
  func applyCredentialStyle() {
    borderStyle = .roundedRect
    isSecureTextEntry = true
  }
}
