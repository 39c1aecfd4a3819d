import Foundation

extension URL {
  func parameter(_ name: String) -> String? {
    let parts = URLComponents(url: self, resolvingAgainstBaseURL: false)
    return parts?.queryItems?.first { $0.name == name }?.value
  }
}
