import Foundation

enum Obfuscator {
  static func encrypt(_ text: String) -> String {
    Data(text.utf8).base64EncodedString()
  }
}
