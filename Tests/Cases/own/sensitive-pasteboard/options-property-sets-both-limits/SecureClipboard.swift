import UIKit
import UniformTypeIdentifiers

struct SecureClipboard {
  private var options: [UIPasteboard.OptionsKey: Any] {
    [.localOnly: true, .expirationDate: Date(timeIntervalSinceNow: 30)]
  }

  func copy(password: String) {
    UIPasteboard.general.setItems([[UTType.utf8PlainText.identifier: password]], options: options)
  }
}
