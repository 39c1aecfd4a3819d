import Foundation

func load() async throws -> Data? {
  let address = URL(string: "http://172.16.0.4:8080/feed")
  guard let address else { return nil }
  return try await URLSession.shared.data(from: address).0
}
