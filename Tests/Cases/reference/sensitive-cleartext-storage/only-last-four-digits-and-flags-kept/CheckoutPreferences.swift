import Foundation

struct CheckoutPreferences {
  let defaults = UserDefaults.standard

  func remember(cardNumber: String, hideCardNumber: Bool) {
    defaults.set(String(cardNumber.suffix(4)), forKey: "cardLastFour")
    defaults.set(hideCardNumber, forKey: "hideCardNumber")
    defaults.set(!cardNumber.isEmpty, forKey: "hasCreditCard")
    defaults.removeObject(forKey: "cardNumber")
  }
}
