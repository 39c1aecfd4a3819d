import Foundation
import Testing

@testable import ShrikeKit

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

struct OAuthTokensTests {
  @Test(
    arguments: [
      ("opaque", #","expires_in":300"#, 1300), ("opaque", #","expires_in":"300""#, 1300), ("opaque", "", nil),
      ("opaque", #","expires_in":"nan""#, nil), (jwt(#"{"exp":5000}"#), "", 5000),
      (jwt(#"{"exp":5000}"#), #","expires_in":300"#, 1300),
    ] as [(String, String, Double?)])
  func expiryComesFromExpiresInOrElseExp(token: String, more: String, expiry: Double?) throws {
    let reply = Data(#"{"access_token":"\#(token)","refresh_token":"r"\#(more)}"#.utf8)
    let tokens = try OAuthTokens(response: reply, receivedAt: Date(timeIntervalSince1970: 1000))
    #expect(tokens.accessToken == token && tokens.refreshToken == "r")
    #expect(tokens.expiry?.timeIntervalSince1970 == expiry)
  }

  @Test(arguments: ["<html>", "{}", #"{"access_token":""}"#, #"{"access_token":"a\r\nX: y"}"#])
  func refusesRepliesWithNoUsableToken(reply: String) {
    #expect(thrown(TokenError.self) { try OAuthTokens(response: Data(reply.utf8)) } == .malformedResponse)
  }

  @Test func printingShowsNoToken() {
    let tokens = OAuthTokens(accessToken: "hidden", refreshToken: "hidden")
    var text = "\(tokens) \([tokens]) \(String(reflecting: tokens))"
    dump(tokens, to: &text)
    #expect(!text.contains("hidden"))
  }
}

struct RedirectGuardTests {
  @Test(
    arguments: [
      ("POST", "https://API.example.test/b", "Bearer t"), ("GET", "https://files.example.test/b", "no token"),
      ("GET", "https://api.example.test:8443/b", "no token"), ("POST", "https://files.example.test/b", nil),
      ("GET", "http://api.example.test/b", nil), ("POST", "https://api.example.test:443/b", "Bearer t"),
    ] as [(String, String, String?)])
  func aTokenStaysWithItsOrigin(method: String, target: String, header: String?) {
    var request = FakeLogin.apiRequest
    request.httpMethod = method
    request.setValue("Bearer t", forHTTPHeaderField: "Authorization")
    let redirects = RedirectGuard(original: request)
    request.url = URL(string: target)
    #expect(redirects.follow(request).map { $0.value(forHTTPHeaderField: "Authorization") ?? "no token" } == header)
  }

  @Test func aTokenDoesNotComeBackOnceItsOriginIsLeft() throws {
    var request = FakeLogin.apiRequest
    request.setValue("Bearer t", forHTTPHeaderField: "Authorization")
    let redirects = RedirectGuard(original: request)
    _ = redirects.follow(URLRequest(url: URL(string: "https://files.example.test/b")!))
    #expect(try #require(redirects.follow(request)).value(forHTTPHeaderField: "Authorization") == nil)
  }
}
