import Foundation

extension Data.WritingOptions {
  static let confidential: Data.WritingOptions = [.atomic, .completeFileProtection]
}
