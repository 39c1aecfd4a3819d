import Foundation

final class Channel {
  private var hidden: [String] = []

  func open(apiKey: String) {
    hidden = [apiKey]
  }

  func received(_ line: String) {
    NSLog("Received %@", redact(line))
  }

  private func redact(_ line: String) -> String {
    hidden.reduce(line) { text, word in text.replacingOccurrences(of: word, with: "***") }
  }
}
