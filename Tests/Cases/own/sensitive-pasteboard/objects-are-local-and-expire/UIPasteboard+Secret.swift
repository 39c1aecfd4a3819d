import UIKit

extension UIPasteboard {
  func setBriefly(_ text: String) {
    setObjects([text], localOnly: true, expirationDate: Date(timeIntervalSinceNow: 45))
  }
}

func copy(password: String) { UIPasteboard.general.setBriefly(password) }
