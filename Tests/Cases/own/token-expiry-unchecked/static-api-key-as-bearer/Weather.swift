import Foundation

func forecast(at url: URL) async throws -> Data {
  let apiKey = Bundle.main.object(forInfoDictionaryKey: "WeatherAPIKey") as? String ?? ""
  var request = URLRequest(url: url)
  request.setValue("Bearer \(apiKey)", forHTTPHeaderField: "Authorization")
  return try await URLSession.shared.data(for: request).0
}
