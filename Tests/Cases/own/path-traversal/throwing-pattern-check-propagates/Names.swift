import Foundation

enum Names {
  static let pattern = #"\A[A-Za-z0-9_-]+\.(ttf|otf)\z"#

  static func require(_ name: String) throws {
    guard name.range(of: pattern, options: .regularExpression) != nil else {
      throw CocoaError(.fileWriteInvalidFileName)
    }
  }
}
