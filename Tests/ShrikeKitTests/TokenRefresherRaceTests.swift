import Foundation
import Testing

@testable import ShrikeKit

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

@Suite(.timeLimit(.minutes(5)))
struct TokenRefresherRaceTests {
  @Test func aThousandCallersCauseOneRefresh() async throws {
    let login = try FakeLogin(lifetime: 0)
    let callers = await login.blockedCallers(1000)
    await login.server.refreshGate.open()
    var tokens: Set<String> = []
    for caller in callers { tokens.insert(try await caller.value) }
    #expect(tokens == ["access-1"] && login.refreshCount == 1)
  }

  @Test func aThousand401sCauseOneRefresh() async throws {
    let login = try FakeLogin(lifetime: nil)
    login.server.rejected.value = ["Bearer access-0"]
    await login.server.apiGate.close()
    let callers = (0..<1000).map { _ in Task.detached { try await login.refresher.data(for: FakeLogin.apiRequest) } }
    await login.until { await login.server.apiGate.waiting.count == 1000 }
    await login.server.apiGate.open()
    var statuses: Set<Int> = []
    for caller in callers { statuses.insert(try await caller.value.1.statusCode) }
    #expect(statuses == [200] && login.refreshCount == 1)
  }

  @Test func aCancelledCallerLeavesAtOnceAndAlone() async throws {
    let login = try FakeLogin(lifetime: 30)
    let first = await login.blockedCallers(1)[0]
    let second = Task { try await login.refresher.accessToken() }
    await login.until { await login.refresher.waiterCount == 2 }
    first.cancel()
    await #expect(throws: CancellationError.self) { try await first.value }
    await login.server.refreshGate.open()
    #expect(try await second.value == "access-1")
  }

  @Test(arguments: [true, false])
  func onlyACancelledCallerGetsCancellationError(isCancelled: Bool) async {
    let transport = TokenTransport { _ in
      if isCancelled { withUnsafeCurrentTask { $0?.cancel() } }
      throw URLError(.cancelled)
    }
    let error = await #expect(throws: (any Error).self) {
      try await Task { try await transport.send(FakeLogin.apiRequest) }.value
    }
    #expect(isCancelled ? error is CancellationError : (error as? URLError)?.code == .cancelled)
  }

  @Test func aRotationIsStoredWhenEveryCallerHasLeft() async throws {
    let login = try FakeLogin(lifetime: 0)
    let caller = await login.blockedCallers(1)[0]
    let refresh = await login.refresher.refreshTask
    caller.cancel()
    _ = await caller.result
    await login.server.refreshGate.open()
    await refresh?.value
    #expect(try login.storedRefreshToken == "refresh-1")
  }

  @Test(arguments: [false, true], [false, true])
  func aLogoutOrNewLoginOutlastsTheRefreshUnderWay(logsInAgain: Bool, refreshIsRefused: Bool) async throws {
    let login = try FakeLogin(lifetime: 30)
    if refreshIsRefused { login.server.tokenReply.value = .success((400, #"{"error":"invalid_grant"}"#)) }
    let caller = await login.blockedCallers(1)[0]
    let refresh = await login.refresher.refreshTask
    if logsInAgain {
      try await login.refresher.logIn(with: OAuthTokens(accessToken: "other", refreshToken: "other"))
    } else {
      try await login.refresher.logOut()
    }
    await #expect(throws: logsInAgain ? TokenError.loginReplaced : .loggedOut) { try await caller.value }
    await login.server.refreshGate.open()
    await refresh?.value
    let held = try await [try? login.refresher.accessToken(), login.storedRefreshToken]
    #expect(held == (logsInAgain ? ["other", "other"] : [nil, nil]))
  }

  @Test func losingARefreshToAnExtensionKeepsItsTokens() async throws {
    let login = try FakeLogin(lifetime: 0)
    login.server.tokenReply.value = .success((400, #"{"error":"invalid_grant"}"#))
    let caller = await login.blockedCallers(1)[0]
    try login.keychain.store().saveTokens(OAuthTokens(accessToken: "theirs", refreshToken: "rotated"))
    await login.server.refreshGate.open()
    #expect(try await caller.value == "theirs" && login.storedRefreshToken == "rotated")
  }

  @Test func aRequestIsNotRetriedAsTheNextUser() async throws {
    let login = try FakeLogin(lifetime: nil)
    login.server.rejected.value = ["Bearer access-0"]
    await login.server.apiGate.close()
    let caller = Task { try await login.refresher.data(for: FakeLogin.apiRequest) }
    await login.until { !login.server.bearers.value.isEmpty }
    try await login.refresher.logIn(with: OAuthTokens(accessToken: "other", refreshToken: nil))
    await login.server.apiGate.open()
    await #expect(throws: TokenError.loginReplaced) { try await caller.value }
    #expect(login.server.bearers.value == ["Bearer access-0"])
  }

  @Test func aRotationSurvivesTheKeychainLockingMidway() async throws {
    let login = try FakeLogin(lifetime: 0)
    let caller = await login.blockedCallers(1)[0]
    login.keychain.isLocked.value = true
    await login.server.refreshGate.open()
    #expect(try await caller.value == "access-1")
    login.keychain.isLocked.value = false
    #expect(try await login.refresher.accessToken() == "access-1" && login.storedRefreshToken == "refresh-1")
  }
}
