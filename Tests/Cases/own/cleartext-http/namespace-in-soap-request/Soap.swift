import Foundation

func call() async throws -> Data {
  let namespace = "http://schemas.xmlsoap.org/soap/envelope/"
  var request = URLRequest(url: URL(string: "https://soap.example.com")!)
  request.setValue("http://example.com/GetRates", forHTTPHeaderField: "SOAPAction")
  request.httpBody = Data("<Envelope xmlns='\(namespace)'/>".utf8)
  return try await URLSession.shared.data(for: request).0
}
