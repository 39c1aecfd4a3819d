import Foundation
import ShrikeKit
import Testing

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

private let serverAddress = ProcessInfo.processInfo.environment["SHRIKE_OAUTH_SERVER"]

/// The kit against `Scripts/oauth_server.py`, over real HTTP.
@Suite(.enabled(if: serverAddress != nil, "SHRIKE_OAUTH_SERVER is unset; run Scripts/test-kit-oauth"), .serialized)
struct OAuthServerTests {
  let storage = FakeKeychain().store()
  let server: URL
  let issued: OAuthTokens
  let account: URLRequest

  /// Logs a new user in.
  init() async throws {
    server = try #require(serverAddress.flatMap { URL(string: $0) })
    account = URLRequest(url: server.appendingPathComponent("account"))
    let form = ["grant_type": "password", "username": UUID().uuidString, "password": "test"]
    issued = try OAuthTokens(response: await Self.post(form, to: server.appendingPathComponent("token")))
    try storage.saveTokens(issued)
  }

  static func post(_ form: [String: String], to url: URL) async throws -> Data {
    var request = URLRequest(url: url)
    request.httpMethod = "POST"
    let fields = form.map { $0 + "=" + $1.addingPercentEncoding(withAllowedCharacters: .letters)! }
    request.httpBody = Data((fields + ["client_id=wallet"]).joined(separator: "&").utf8)
    let (body, response) = try await URLSession.shared.data(for: request)
    try #require((response as? HTTPURLResponse)?.statusCode == 200)
    return body
  }

  func refresher(clientID: String = "wallet", endpoint: String = "token") -> TokenRefresher {
    TokenRefresher(tokenEndpoint: URL(string: endpoint, relativeTo: server)!, clientID: clientID, storage: storage)
  }

  func revoke(_ token: String?) async throws {
    _ = try await Self.post(["token": #require(token)], to: server.appendingPathComponent("revoke"))
  }

  /// Makes the stored access token look as if it had run out, whatever the server thinks.
  func expireStoredToken() throws {
    let tokens = try #require(try storage.loadTokens())
    try storage.saveTokens(
      OAuthTokens(accessToken: tokens.accessToken, refreshToken: tokens.refreshToken, expiry: .distantPast))
  }

  /// How many refreshes the server has granted this user.
  func refreshes(askedThrough refresher: TokenRefresher) async throws -> Int {
    try JSONDecoder().decode([String: Int].self, from: await refresher.data(for: account).0)["refreshes"] ?? -1
  }

  @Test func refreshesAndRotatesAcrossLaunches() async throws {
    var counts = [try await refreshes(askedThrough: refresher())]
    for _ in 1...2 {
      try expireStoredToken()
      counts.append(try await refreshes(askedThrough: refresher()))
    }
    #expect(counts == [0, 1, 2] && issued.expiry != nil)
    try storage.saveTokens(issued)
    await #expect(throws: TokenError.loggedOut, "the first refresh token is spent") {
      try await refresher().accessToken(replacing: issued.accessToken)
    }
  }

  @Test func aThousandCallersSpendTheRefreshTokenOnce() async throws {
    try expireStoredToken()
    let refresher = refresher()
    for caller in (0..<1000).map({ _ in Task { try await refresher.accessToken() } }) { _ = try await caller.value }
    #expect(try await refreshes(askedThrough: refresher) == 1)
  }

  @Test func aRevokedAccessTokenIsRenewedOn401() async throws {
    try await revoke(issued.accessToken)
    #expect(try await refreshes(askedThrough: refresher()) == 1)
  }

  @Test func aRevokedRefreshTokenEndsTheLogin() async throws {
    try await revoke(issued.refreshToken)
    await #expect(throws: TokenError.loggedOut) { try await refresher().data(for: account) }
    #expect(try storage.loadTokens() == nil)
  }

  @Test func aWrongClientDoesNotEndTheLogin() async throws {
    try expireStoredToken()
    let error = await #expect(throws: TokenError.self) { try await refresher(clientID: "other").accessToken() }
    #expect([400, 401].contains { error == .server(status: $0, code: "invalid_client") })
    #expect(try await refreshes(askedThrough: refresher()) == 1)
  }

  @Test func aRequestOnTheWireCanBeCancelled() async throws {
    let caller = Task { try await refresher().data(for: URLRequest(url: server.appendingPathComponent("hold"))) }
    _ = try await Self.post([:], to: server.appendingPathComponent("await-hold"))
    caller.cancel()
    await #expect(throws: CancellationError.self) { try await caller.value }
  }

  @Test func aRedirectTakesTokensToTheSameOriginOnly() async throws {
    let moved = URLRequest(url: server.appendingPathComponent("moved/account"))
    #expect(try await refresher().data(for: moved).1.statusCode == 200)
    try expireStoredToken()
    await #expect(throws: TokenError.server(status: 307, code: nil)) {
      try await refresher(endpoint: "elsewhere/token").accessToken()
    }
  }
}
