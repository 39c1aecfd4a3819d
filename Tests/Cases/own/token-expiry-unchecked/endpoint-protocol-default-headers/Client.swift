// swift-format-ignore-file: ReplaceForEachWithForLoop

import Combine
import Foundation

struct Client {
  func publisher(for endpoint: Endpoint) -> AnyPublisher<Data, URLError> {
    var request = URLRequest(url: URL(string: "https://api.example.com/" + endpoint.path)!)
    endpoint.headers.forEach { request.setValue($1, forHTTPHeaderField: $0) }
    return URLSession.shared.dataTaskPublisher(for: request).map(\.data).retry(2).eraseToAnyPublisher()
  }
}
