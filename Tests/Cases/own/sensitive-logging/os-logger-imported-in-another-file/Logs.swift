import os

protocol Logs {}

extension Logs {
  static var logger: Logger { Logger(subsystem: "com.example.shop", category: "net") }
}
