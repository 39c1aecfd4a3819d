import UIKit

@MainActor func makeReauthPrompt(onConfirm: @escaping (String) -> Void) -> UIAlertController {
  let alert = UIAlertController(title: "Confirm it is you", message: nil, preferredStyle: .alert)
  alert.addTextField { $0.placeholder = "Current password" }  // expect: insecure-text-entry
  alert.addAction(
    UIAlertAction(title: "Continue", style: .default) { [weak alert] _ in
      onConfirm(alert?.textFields?.first?.text ?? "")
    })
  return alert
}
