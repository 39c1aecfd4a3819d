import Foundation

struct Loader {
  func load(_ endpoint: Endpoint) async throws -> Data? {
    var request = URLRequest(url: endpoint.url)
    request.allHTTPHeaderFields = endpoint.headers
    let (body, reply) = try await URLSession.shared.data(for: request)
    return (reply as? HTTPURLResponse)?.statusCode == 404 ? nil : body
  }
}
