import Foundation

enum LinkValidator {
  enum Failure: Error { case malformed }

  static func validateTrustedURL(_ text: String) throws -> URL {
    guard let url = URL(string: text), url.scheme == "https", url.host != nil else {
      throw Failure.malformed
    }
    return url
  }
}
