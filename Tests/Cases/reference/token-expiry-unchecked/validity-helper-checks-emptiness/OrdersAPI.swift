import Combine
import Foundation

struct OrdersAPI {
  let auth = AuthState()

  func orders() -> URLSession.DataTaskPublisher? {
    guard auth.isTokenValid else { return nil }
    var request = URLRequest(
      url: URL(string: "https://api.example.com/orders")!)
    request.setValue(  // expect: token-expiry-unchecked
      "Bearer \(auth.accessToken)", forHTTPHeaderField: "Authorization")
    return URLSession.shared.dataTaskPublisher(for: request)
  }
}
