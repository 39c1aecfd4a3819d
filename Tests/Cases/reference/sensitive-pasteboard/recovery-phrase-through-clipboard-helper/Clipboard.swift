import UIKit
import UniformTypeIdentifiers

enum Clipboard {
  static func put(_ text: String) {
    let board = UIPasteboard.general
    board.setValue(text, forPasteboardType: UTType.utf8PlainText.identifier)  // expect: sensitive-pasteboard
  }
}
