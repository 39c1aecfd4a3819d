import Foundation

extension URL {
  var belongsToUs: Bool {
    guard scheme?.lowercased() == "https", let name = host?.lowercased() else { return false }
    return name == "example.com" || name.hasSuffix(".example.com")
  }
}
