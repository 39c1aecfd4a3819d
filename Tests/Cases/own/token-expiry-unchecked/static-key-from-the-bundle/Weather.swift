import Foundation

struct Weather {
  private let apiKey = Bundle.main.object(forInfoDictionaryKey: "WeatherAPIKey") as? String ?? ""

  func forecast() async throws -> Data {
    var request = URLRequest(url: URL(string: "https://weather.example.com/today")!)
    request.setValue("Bearer \(apiKey)", forHTTPHeaderField: "Authorization")
    return try await URLSession.shared.data(for: request).0
  }
}
