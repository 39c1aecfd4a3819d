import Foundation

enum RecoveryCodes {
  static func oneTimePassword() -> String { String(format: "%06d", arc4random_uniform(1_000_000)) }

  static func sessionSecret() -> [UInt8] {
    var generator = SystemRandomNumberGenerator()
    return (0..<32).map { _ in UInt8.random(in: 0...255, using: &generator) }
  }
}
