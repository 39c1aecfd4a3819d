import Foundation

final class TokenCache {
  private let cache = NSCache<NSString, NSString>()
  private var headers: [String: String] = [:]

  func keep(authToken: String) {
    cache.setObject(authToken as NSString, forKey: "authToken")
    headers.updateValue(authToken, forKey: "X-Auth-Token")
  }
}
