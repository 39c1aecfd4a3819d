import UIKit

func copy(cardNumber: String) {
  UIPasteboard.general.setObjects([cardNumber], localOnly: true, expirationDate: .now + 30)
}
