import os

protocol Journal {
  func note(_ message: @autoclosure () -> String)
}

struct SystemJournal: Journal {
  private let logger = Logger(subsystem: "com.example.wallet", category: "app")

  func note(_ message: @autoclosure () -> String) {
    let text = message()
    logger.notice("\(text, privacy: .public)")
  }
}
