import Foundation

enum Store {
  #if targetEnvironment(simulator)
    static let options: Data.WritingOptions = .noFileProtection
  #else
    static let options: Data.WritingOptions = .completeFileProtection
  #endif

  static func save(_ contract: Data, to file: URL) throws {
    try contract.write(to: file, options: options)
  }
}
