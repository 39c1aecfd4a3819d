import Foundation
import Testing

@testable import ShrikeKit

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

@Suite(.timeLimit(.minutes(5)))
struct TokenRefresherTests {
  @Test(arguments: [(61, "access-0"), (nil, "access-0"), (60, "access-1"), (-5, "access-1")] as [(Double?, String)])
  func renewsAheadOfExpiryOnly(lifetime: Double?, expected: String) async throws {
    let login = try FakeLogin(lifetime: lifetime)
    let tokens = try await [login.refresher.accessToken(), login.refresher.accessToken()]
    #expect(tokens == [expected, expected])
  }

  @Test func sendsAStandardFormAndStoresTheRotatedToken() async throws {
    let login = try FakeLogin(lifetime: 0, refreshToken: "a+b/c=&é")
    _ = try await login.refresher.accessToken()
    let request = try #require(login.server.refreshRequests.value.first)
    let form = "grant_type=refresh_token&refresh_token=a%2Bb%2Fc%3D%26%C3%A9&client_id=my%20app"
    #expect(request.httpBody == Data(form.utf8))
    #expect(try login.storedRefreshToken == "refresh-1")
  }

  @Test(arguments: [(30, [1, 1, 2]), (-9000, [1, 1, 1])] as [(Int, [Int])])
  func aShortLifeOrAWrongClockDoesNotRefreshOnEveryCall(lifetime: Int, counts: [Int]) async throws {
    let login = try FakeLogin(lifetime: 0)
    let token = jwt(#"{"exp":\#(Int(FakeLogin.start.timeIntervalSince1970) + lifetime)}"#)
    login.server.tokenReply.value = .success((200, #"{"access_token":"\#(token)"}"#))
    var seen: [Int] = []
    for elapsed in [0.0, 14, 15] {
      login.clock.value = FakeLogin.start + elapsed
      _ = try await login.refresher.accessToken()
      seen.append(login.refreshCount)
    }
    #expect(seen == counts)
    #expect(try login.storedRefreshToken == "refresh-0", "a reply without a refresh token keeps the old one")
  }

  @Test(
    arguments: [(["Bearer access-0"], 200), (["Bearer access-0", "Bearer access-1"], 401)] as [(Set<String>, Int)])
  func retriesOnceOn401(rejected: Set<String>, status: Int) async throws {
    let login = try FakeLogin(lifetime: 3600)
    login.server.rejected.value = rejected
    let (_, response) = try await login.refresher.data(for: FakeLogin.apiRequest)
    #expect(response.statusCode == status && login.refreshCount == 1)
    #expect(login.server.bearers.value == ["Bearer access-0", "Bearer access-1"])
  }

  @Test func aBodyStreamIsNotSentAgain() async throws {
    let login = try FakeLogin(lifetime: 3600)
    login.server.rejected.value = ["Bearer access-0"]
    var request = FakeLogin.apiRequest
    request.httpBodyStream = InputStream(data: Data([1]))
    let (_, response) = try await login.refresher.data(for: request)
    #expect(response.statusCode == 401 && login.server.bearers.value.count == 1 && login.refreshCount == 1)
  }

  @Test(
    arguments: [
      (400, #"{"error":"invalid_grant"}"#, .loggedOut), (403, #"{"error":"invalid_grant"}"#, .loggedOut),
      (401, #"{"error":"invalid_client"}"#, .server(status: 401, code: "invalid_client")),
      (400, "<html>", .server(status: 400, code: nil)), (503, "", .server(status: 503, code: nil)),
      (200, "<html>Wi-Fi login</html>", .malformedResponse),
    ] as [(Int, String, TokenError)])
  func onlyInvalidGrantEndsTheLogin(status: Int, body: String, error: TokenError) async throws {
    let login = try FakeLogin(lifetime: 0)
    login.server.tokenReply.value = .success((status, body))
    await #expect(throws: error) { try await login.refresher.accessToken() }
    #expect(try login.storedRefreshToken == (error == .loggedOut ? nil : "refresh-0"))
  }

  @Test func invalidGrantEndsALoginWhoseTokenIsStillInDate() async throws {
    let login = try FakeLogin(lifetime: 30)
    login.server.tokenReply.value = .success((400, #"{"error":"invalid_grant"}"#))
    await #expect(throws: TokenError.loggedOut) { try await login.refresher.accessToken() }
  }

  @Test func aNetworkErrorKeepsTheLogin() async throws {
    let login = try FakeLogin(lifetime: 30)
    login.server.tokenReply.value = .failure(URLError(.notConnectedToInternet))
    #expect(try await login.refresher.accessToken() == "access-0")
    login.clock.value += 30
    await #expect(throws: URLError.self) { try await login.refresher.accessToken() }
    login.server.tokenReply.value = nil
    #expect(try await login.refresher.accessToken() == "access-3")
  }

  @Test(arguments: [false, true])
  func aLockedKeychainKeepsTheLoginAndItsRefreshToken(wasReadBefore: Bool) async throws {
    let login = try FakeLogin(lifetime: 0)
    if wasReadBefore { _ = try await login.refresher.isLoggedIn() }
    login.keychain.isLocked.value = true
    await #expect(throws: KeychainError.locked) { try await login.refresher.accessToken() }
    login.keychain.isLocked.value = false
    #expect(try await login.refresher.accessToken() == "access-1")
  }

  @Test func aLogoutWhileLockedHoldsAndIsSavedLater() async throws {
    let login = try FakeLogin(lifetime: 3600)
    login.keychain.isLocked.value = true
    await #expect(throws: KeychainError.locked) { try await login.refresher.logOut() }
    login.keychain.isLocked.value = false
    #expect(try await !login.refresher.isLoggedIn() && login.storedRefreshToken == nil)
  }

  @Test func withoutARefreshTokenTheLoginLastsAsLongAsItsAccessToken() async throws {
    let login = try FakeLogin(lifetime: 30, refreshToken: nil)
    #expect(try await login.refresher.accessToken() == "access-0")
    login.clock.value += 30
    await #expect(throws: TokenError.loggedOut) { try await login.refresher.accessToken() }
  }

  @Test func picksUpTokensThatAnExtensionStored() async throws {
    let login = try FakeLogin(lifetime: 3600)
    let old = try await login.refresher.accessToken()
    try login.keychain.store().saveTokens(OAuthTokens(accessToken: "theirs", refreshToken: "r"))
    #expect(try await login.refresher.accessToken(replacing: old) == "theirs" && login.refreshCount == 0)
  }

  @Test func picksUpALoginThatAnotherProcessStarted() async throws {
    let login = try FakeLogin(lifetime: 3600)
    try await login.refresher.logOut()
    try login.keychain.store().saveTokens(OAuthTokens(accessToken: "theirs", refreshToken: "r"))
    #expect(try await login.refresher.accessToken() == "theirs")
  }

  @Test func a401FromWhereARedirectLedDoesNotEndTheLogin() async throws {
    let elsewhere = URL(string: "https://files.example.test/a")!
    let transport = TokenTransport { _ in
      (Data(), HTTPURLResponse(url: elsewhere, statusCode: 401, httpVersion: nil, headerFields: nil)!)
    }
    let refresher = TokenRefresher(
      storage: FakeKeychain().store(), transport: transport, margin: 60, now: { FakeLogin.start },
      refresh: { _ in throw TokenError.loggedOut })
    try await refresher.logIn(with: OAuthTokens(accessToken: "a", refreshToken: "r"))
    #expect(try await refresher.data(for: FakeLogin.apiRequest).1.statusCode == 401)
    #expect(try await refresher.isLoggedIn())
  }

  @Test(arguments: ["http://api.example.test/", "http://localhost.example.test/", "ftp://localhost/"])
  func aTokenIsNeverSentInTheClear(address: String) async throws {
    let login = try FakeLogin(lifetime: 3600)
    let request = URLRequest(url: URL(string: address)!)
    await #expect(throws: TokenError.insecureURL) { try await login.refresher.data(for: request) }
    #expect(login.server.bearers.value == [])
  }

  @Test func aServerWithItsOwnProtocolCanBeUsed() async throws {
    let refresher = TokenRefresher(storage: FakeKeychain().store()) {
      OAuthTokens(accessToken: "bought with " + $0, refreshToken: nil)
    }
    try await refresher.logIn(with: OAuthTokens(accessToken: "old", refreshToken: "r", expiry: .distantPast))
    #expect(try await refresher.accessToken() == "bought with r")
  }
}
