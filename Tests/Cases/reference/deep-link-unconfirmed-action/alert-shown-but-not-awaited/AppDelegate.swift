import UIKit

protocol Billing {
  func payInvoice(_ reference: String)
}

final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  var billing: Billing!

  func application(_ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any] = [:]) -> Bool {
    guard url.host == "invoice" else { return false }
    let alert = UIAlertController(title: "Invoice", message: "Your payment is on its way.", preferredStyle: .alert)
    alert.addAction(UIAlertAction(title: "OK", style: .default))
    window?.rootViewController?.present(alert, animated: true)
    billing.payInvoice(url.lastPathComponent)  // expect: deep-link-unconfirmed-action
    return true
  }
}
