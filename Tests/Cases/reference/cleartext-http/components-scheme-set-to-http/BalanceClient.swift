import Combine
import Foundation

struct BalanceClient {
  func balance() -> AnyPublisher<Data, URLError> {
    var components = URLComponents()
    components.scheme = "http"  // expect: cleartext-http
    components.host = "bank.example.org"
    components.path = "/balance"
    return URLSession.shared.dataTaskPublisher(for: components.url!).map(\.data).eraseToAnyPublisher()
  }
}
