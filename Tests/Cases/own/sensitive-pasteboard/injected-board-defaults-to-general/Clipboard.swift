import UIKit

final class Clipboard {
  private let board: UIPasteboard

  init(board: UIPasteboard = .general) { self.board = board }

  func put(_ text: String) { board.setValue(text, forPasteboardType: "public.utf8-plain-text") }
}
