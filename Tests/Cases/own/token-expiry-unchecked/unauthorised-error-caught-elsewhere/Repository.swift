import Foundation

func load(_ url: URL, auth: AuthService) async throws -> Data {
  do {
    return try await fetch(url)
  } catch APIError.unauthorized {
    try await auth.refreshAccessToken()
    return try await fetch(url)
  }
}

protocol AuthService {
  func refreshAccessToken() async throws
}
