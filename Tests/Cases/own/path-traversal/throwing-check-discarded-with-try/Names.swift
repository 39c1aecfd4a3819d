import Foundation

enum Names {
  static func require(_ name: String) throws {
    if name.contains("..") || name.contains("/") { throw CocoaError(.fileWriteInvalidFileName) }
  }
}
