import UIKit
import UniformTypeIdentifiers

struct CardActions {
  let cardNumber: String

  func menu() -> UIMenu {
    let copy = UIAction(title: "Copy number") { _ in
      UIPasteboard.general.setItems(  // expect: sensitive-pasteboard
        [[UTType.plainText.identifier: cardNumber]], options: [.localOnly: false])
    }
    return UIMenu(children: [copy])
  }
}
