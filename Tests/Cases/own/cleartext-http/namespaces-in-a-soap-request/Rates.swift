import Foundation

func rates() async throws -> Data {
  var request = URLRequest(url: URL(string: "https://rates.example.com/soap")!)
  request.httpMethod = "POST"
  request.setValue("http://rates.example.com/GetRates", forHTTPHeaderField: "SOAPAction")
  let namespace = "http://schemas.xmlsoap.org/soap/envelope/"
  request.httpBody = Data("<Envelope xmlns=\"\(namespace)\"><Body/></Envelope>".utf8)
  return try await URLSession.shared.data(for: request).0
}
