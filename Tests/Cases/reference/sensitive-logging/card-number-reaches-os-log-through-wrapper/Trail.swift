import os

enum Trail {
  static func record(_ message: @autoclosure () -> String) {
    os_log("%{public}@", log: .default, type: .error, message())  // expect: sensitive-logging
  }
}
