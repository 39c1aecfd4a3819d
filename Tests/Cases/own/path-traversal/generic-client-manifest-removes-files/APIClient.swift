import Foundation

protocol APIClient {
  func get<T: Decodable>(_ path: String) async throws -> T
}

struct LiveClient: APIClient {
  func get<T: Decodable>(_ path: String) async throws -> T {
    let (data, _) = try await URLSession.shared.data(from: URL(string: "https://api.example.com/\(path)")!)
    return try JSONDecoder().decode(T.self, from: data)
  }
}
