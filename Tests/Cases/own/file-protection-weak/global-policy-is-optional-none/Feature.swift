import Foundation

enum Policy { static var options: Data.WritingOptions? = .completeFileProtection }
func save(_ data: Data, to file: URL) throws {
  try data.write(to: file, options: Policy.options ?? .completeFileProtection)
}
