import Foundation
import KeychainSwift

protocol Reauthenticating {
  func renewAccessToken() async throws
}

struct Transport {
  let auth: Reauthenticating

  func send(_ original: URLRequest, mayRepeat: Bool = true) async throws -> Data {
    var request = original
    let accessToken = KeychainSwift().get("access_token") ?? ""
    request.setValue("Bearer \(accessToken)", forHTTPHeaderField: "Authorization")
    let (data, response) = try await URLSession.shared.data(for: request)
    switch (response as? HTTPURLResponse)?.statusCode ?? 0 {
    case 200..<300:
      return data
    case 401 where mayRepeat:
      try await auth.renewAccessToken()
      return try await send(original, mayRepeat: false)
    default:
      throw URLError(.badServerResponse)
    }
  }
}
