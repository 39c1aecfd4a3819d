import Foundation

enum Header {
  static let authorization = "Authorization"
}

final class Backend {
  lazy var session: URLSession = {
    let configuration = URLSessionConfiguration.default
    let saved = UserDefaults.standard.string(forKey: "oauth_access_token") ?? ""
    configuration.httpAdditionalHeaders = [Header.authorization: "Bearer \(saved)"]  // expect: token-expiry-unchecked
    return URLSession(configuration: configuration)
  }()
}
