import Foundation

extension URL {
  var parameters: [String: String] {
    let items = URLComponents(url: self, resolvingAgainstBaseURL: false)?.queryItems ?? []
    return items.reduce(into: [:]) { result, item in result[item.name] = item.value }
  }
}
