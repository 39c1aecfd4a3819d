import Foundation

struct BookingAPI {
  let authorizer: Authorizer

  func bookings() async throws -> Data {
    var request = URLRequest(url: URL(string: "https://api.example.com/bookings")!)
    request.setValue("Bearer \(try await authorizer.bearer())", forHTTPHeaderField: "Authorization")
    return try await URLSession.shared.data(for: request).0
  }
}
