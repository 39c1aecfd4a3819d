import Foundation

func ask(_ body: Data) async throws -> Data {
  var request = URLRequest(url: URL(string: "https://llm.example.com/v1/answers")!)
  request.setValue("Bearer \(Config.assistant)", forHTTPHeaderField: "Authorization")
  return try await URLSession.shared.upload(for: request, from: body).0
}
