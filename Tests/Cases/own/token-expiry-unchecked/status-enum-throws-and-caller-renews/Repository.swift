import Foundation

protocol SessionRenewing {
  func refreshAccessToken() async throws
}

struct Repository {
  let transport: Transport
  let session: SessionRenewing

  func load(_ url: URL) async throws -> Data {
    do {
      return try await transport.send(url)
    } catch Status.unauthorized {
      try await session.refreshAccessToken()
      return try await transport.send(url)
    }
  }
}
