protocol Logging {
  func info(_ message: String)
}

struct ConsoleLogging: Logging {
  func info(_ message: String) { print("[info]", message) }
}
