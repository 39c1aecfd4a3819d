import Foundation

enum Route {
  case history
  case send(recipient: String, amount: Int)

  init?(_ link: URL) {
    let parts = link.pathComponents
    if link.host == "history" {
      self = .history
    } else if link.host == "send", parts.count == 3, let amount = Int(parts[2]) {
      self = .send(recipient: parts[1], amount: amount)
    } else {
      return nil
    }
  }
}
