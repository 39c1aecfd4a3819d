import Foundation

@testable import ShrikeKit

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

/// A refresher with a fake clock, Keychain and server. Refresh number n issues `access-n` and `refresh-n`.
struct FakeLogin {
  static let start = Date(timeIntervalSince1970: 1_000_000)
  static let apiRequest = URLRequest(url: URL(string: "https://api.example.test/account")!)

  /// Holds work back until it is opened, and takes no notice of cancellation, like a reply already on its way.
  actor Gate {
    private var isOpen = true
    private(set) var waiting: [CheckedContinuation<Void, Never>] = []

    func close() { isOpen = false }

    func open() {
      isOpen = true
      while let next = waiting.popLast() { next.resume() }
    }

    func pass() async { if !isOpen { await withCheckedContinuation { waiting.append($0) } } }
  }

  struct Server {
    let refreshGate = Gate()
    let apiGate = Gate()
    let refreshRequests = Locked<[URLRequest]>([])
    let bearers = Locked<[String]>([])
    let rejected = Locked<Set<String>>([])
    /// Replaces the usual reply of the token endpoint.
    let tokenReply = Locked<Result<(Int, String), URLError>?>(nil)

    func answer(_ request: URLRequest) async throws -> (Int, String) {
      if let header = request.value(forHTTPHeaderField: "Authorization") {
        bearers.update { $0.append(header) }
        await apiGate.pass()
        return (rejected.value.contains(header) ? 401 : 200, "")
      }
      let number = refreshRequests.update {
        $0.append(request)
        return $0.count
      }
      await refreshGate.pass()
      return try tokenReply.value?.get()
        ?? (200, #"{"access_token":"access-\#(number)","refresh_token":"refresh-\#(number)"}"#)
    }
  }

  let keychain = FakeKeychain()
  let server = Server()
  let clock = Locked(start)
  let refresher: TokenRefresher

  /// Starts with stored tokens whose access token has `lifetime` seconds left.
  init(lifetime: TimeInterval?, refreshToken: String? = "refresh-0") throws {
    try keychain.store().saveTokens(
      OAuthTokens(accessToken: "access-0", refreshToken: refreshToken, expiry: lifetime.map { Self.start + $0 }))
    let transport = TokenTransport { [server] request in
      let (status, body) = try await server.answer(request)
      let response = HTTPURLResponse(url: request.url!, statusCode: status, httpVersion: nil, headerFields: nil)!
      return (Data(body.utf8), response)
    }
    let url = URL(string: "https://id.example.test/token")!
    let endpoint = TokenEndpoint(url: url, clientID: "my app", transport: transport)
    refresher = TokenRefresher(
      storage: keychain.store(), transport: transport, margin: 60, now: { [clock] in clock.value },
      refresh: { try await endpoint.refresh($0) })
  }

  var refreshCount: Int { server.refreshRequests.value.count }

  var storedRefreshToken: String? { get throws { try keychain.store().loadTokens()?.refreshToken } }

  /// Starts callers, and returns once all of them are waiting for a refresh that the server is holding back.
  func blockedCallers(_ count: Int) async -> [Task<String, any Error>] {
    await server.refreshGate.close()
    let callers = (0..<count).map { _ in Task.detached { try await refresher.accessToken() } }
    await until { await refresher.waiterCount == count }
    await until { await !server.refreshGate.waiting.isEmpty }
    return callers
  }

  /// Lets other tasks run until `condition` holds, or the test's time limit cancels it.
  func until(_ condition: () async -> Bool) async {
    while await !condition(), !Task.isCancelled { await Task.yield() }
  }
}
