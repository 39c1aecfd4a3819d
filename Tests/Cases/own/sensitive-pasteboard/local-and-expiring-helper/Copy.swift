import UIKit

enum Clipboard {
  static func put(_ text: String) {
    let limits: [UIPasteboard.OptionsKey: Any] = [
      .localOnly: true, .expirationDate: Date().addingTimeInterval(60),
    ]
    UIPasteboard.general.setItems([["public.text": text]], options: limits)
  }
}
func copy(password: String) { Clipboard.put(password) }
