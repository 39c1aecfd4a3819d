import Foundation

func run() async throws {
  let secure = true
  let url = URL(string: (secure ? "https" : "http") + "://api.example.com/a")!
  _ = try await URLSession.shared.data(from: url)
}
