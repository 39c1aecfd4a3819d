import UIKit

final class Mover {
  private let board = UIPasteboard.withUniqueName()

  func cut(password: String, title: String) {
    board.string = password
    UIPasteboard.general.string = title
  }
}
