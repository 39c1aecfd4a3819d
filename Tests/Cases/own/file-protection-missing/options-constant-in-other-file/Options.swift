import Foundation

extension Data.WritingOptions {
  static let guarded: Data.WritingOptions = [.atomic, .completeFileProtection]
}
