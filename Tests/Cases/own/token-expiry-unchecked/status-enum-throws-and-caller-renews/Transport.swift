import Foundation
import KeychainSwift

enum Status: Int, Error {
  case unauthorized = 401
  case notFound = 404
}

struct Transport {
  func send(_ url: URL) async throws -> Data {
    var request = URLRequest(url: url)
    request.setValue("Bearer \(KeychainSwift().get("accessToken") ?? "")", forHTTPHeaderField: "Authorization")
    let (body, reply) = try await URLSession.shared.data(for: request)
    if let http = reply as? HTTPURLResponse, let failure = Status(rawValue: http.statusCode) { throw failure }
    return body
  }
}
