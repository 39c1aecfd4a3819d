import Foundation

struct RatesClient {
  func rates() async throws -> Data {
    var request = URLRequest(url: URL(string: "https://rates.example.com/soap")!)
    request.httpMethod = "POST"
    request.setValue("http://rates.example.com/GetRates", forHTTPHeaderField: "SOAPAction")
    request.httpBody = Data(#"<Envelope xmlns="http://schemas.xmlsoap.org/soap/envelope/"/>"#.utf8)
    return try await URLSession.shared.data(for: request).0
  }
}
