import Combine
import Foundation
import KeychainSwift

protocol SessionRenewer {
  func refreshSession() -> AnyPublisher<Void, Error>
}

struct Gateway {
  let renewer: SessionRenewer

  func run(_ request: URLRequest) -> AnyPublisher<Data, Error> {
    attempt(request)
      .tryCatch { error -> AnyPublisher<Data, Error> in
        guard case HTTPFailure.unauthorized = error else { throw error }
        return renewer.refreshSession().flatMap { attempt(request) }.eraseToAnyPublisher()
      }
      .eraseToAnyPublisher()
  }

  private func attempt(_ original: URLRequest) -> AnyPublisher<Data, Error> {
    var request = original
    request.setValue("Bearer \(KeychainSwift().get("accessToken") ?? "")", forHTTPHeaderField: "Authorization")
    return URLSession.shared.dataTaskPublisher(for: request)
      .tryMap { data, response in
        if let http = response as? HTTPURLResponse, let failure = HTTPFailure(rawValue: http.statusCode) {
          throw failure
        }
        return data
      }
      .eraseToAnyPublisher()
  }
}
