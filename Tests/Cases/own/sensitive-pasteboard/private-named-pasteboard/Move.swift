import UIKit

func stage(password: String) -> UIPasteboard.Name {
  let board = UIPasteboard.withUniqueName()
  board.string = password
  return board.name
}
