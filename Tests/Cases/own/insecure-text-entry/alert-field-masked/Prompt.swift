import UIKit

@MainActor func prompt() -> UIAlertController {
  let alert = UIAlertController(title: "Enter your password", message: nil, preferredStyle: .alert)
  alert.addTextField { $0.placeholder = "Email" }
  alert.addTextField { field in
    field.placeholder = "Password"
    field.isSecureTextEntry = true
  }
  return alert
}
