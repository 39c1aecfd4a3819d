import Foundation

func warmUp(port: Int) async throws {
  _ = try await URLSession.shared.data(from: URL(string: "http://127.0.0.1:\(port)/ready")!)
  _ = try await URLSession.shared.data(from: URL(string: "http://[::1]:8080/ready")!)
  URLSession.shared.webSocketTask(with: URL(string: "ws://localhost:9000")!).resume()
}
