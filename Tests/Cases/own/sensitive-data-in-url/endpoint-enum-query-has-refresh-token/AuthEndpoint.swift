import Foundation

enum AuthEndpoint {
  case renew(refreshToken: String)

  var query: [String: String] {
    switch self {
    case .renew(let refreshToken): ["refresh_token": refreshToken]
    }
  }
}
