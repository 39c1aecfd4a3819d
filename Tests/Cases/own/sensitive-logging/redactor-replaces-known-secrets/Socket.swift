import Foundation

final class Socket {
  var hidden: [String] = []

  func join(apiKey: String) {
    print(redact("join \(apiKey)"))
  }

  private func redact(_ line: String) -> String {
    hidden.reduce(line) { $0.replacingOccurrences(of: $1, with: "***") }
  }
}
