import Foundation

struct CreditCard {
  let number: String
  let brand: String
}

struct CardPreferences {
  func remember(_ card: CreditCard, hidesNumber: Bool) {
    let defaults = UserDefaults.standard
    defaults.set(card.brand, forKey: "preferredCardBrand")
    defaults.set(hidesNumber, forKey: "hideCardNumber")
    defaults.set("•••• " + card.number.suffix(4), forKey: "maskedCardNumber")
  }
}
