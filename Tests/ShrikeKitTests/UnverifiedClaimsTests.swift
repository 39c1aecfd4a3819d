import Foundation
import ShrikeKit
import Testing

struct UnverifiedClaimsTests {
  struct Profile: Decodable { let name: String }

  @Test func readsTheExampleOfRFC7519() throws {
    struct Root: Decodable {
      enum CodingKeys: String, CodingKey { case isRoot = "http://example.com/is_root" }
      let isRoot: Bool
    }
    let claims = try UnverifiedClaims(
      jwt: "eyJ0eXAiOiJKV1QiLA0KICJhbGciOiJIUzI1NiJ9"
        + ".eyJpc3MiOiJqb2UiLA0KICJleHAiOjEzMDA4MTkzODAsDQogImh0dHA6Ly9leGFtcGxlLmNvbS9pc19yb290Ijp0cnVlfQ"
        + ".dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk")
    #expect(claims.issuer == "joe" && claims.expiry == Date(timeIntervalSince1970: 1_300_819_380))
    #expect(claims.subject == nil && claims.issuedAt == nil && claims.audiences.isEmpty)
    #expect(try claims.decode(Root.self).isRoot)
    #expect(thrown(JWTError.self) { try claims.decode(Profile.self) } == .invalidClaim("name"))
  }

  @Test func readsPayloadsThatNeedBase64URL() throws {
    var draws = SeededDraws(state: 1)
    let names = (0..<300).map { length in
      (0...length % 9).map { _ in draws.one(of: ["ễ", "ư", "山", "?", "~", "a"]) }.joined()
    }
    let tokens = names.map { jwt(#"{"name":"\#($0)"}"#) }
    #expect(try tokens.map { try UnverifiedClaims(jwt: $0).decode(Profile.self).name } == names)
    #expect(tokens.joined().contains("-") && tokens.joined().contains("_"))
  }

  static let badTokens: [(String, JWTError)] = [
    ("", .malformed), ("opaque-token", .malformed), ("..", .malformed), (jwt("{}") + ".e30.e30", .malformed),
    (jwt("{}") + "\n", .malformed), (jwt("{}") + "=", .malformed), (jwt("{}") + "A", .malformed),
    (jwt("[]"), .malformed), (jwt("{"), .malformed), (jwt(""), .malformed), (jwt("{}", header: "{}"), .malformed),
    (jwt(#"{"x":"# + String(repeating: "[", count: 20_000)), .malformed),
    (jwt("{}", header: #"{"alg":"none"}"#, signature: ""), .unsigned),
    (jwt("{}", header: #"{"alg":"nOnE"}"#), .unsigned),
    (jwt("{}", signature: ""), .unsigned), (jwt(#"{"exp":"soon"}"#), .invalidClaim("exp")),
    (jwt(#"{"exp":true}"#), .invalidClaim("exp")), (jwt(#"{"aud":["a",1]}"#), .invalidClaim("aud")),
    (jwt(#"{"exp":1e999}"#), .malformed),
    (jwt(#"{"x":"\#(String(repeating: "a", count: 32 * 1024))"}"#), .tooLarge),
  ]

  @Test(arguments: badTokens.indices)
  func badTokensGiveTypedErrors(index: Int) {
    let (token, error) = Self.badTokens[index]
    #expect(thrown(JWTError.self) { try UnverifiedClaims(jwt: token) } == error)
  }

  @Test(
    arguments: [
      (#""iss":"é","aud":"app","exp":2000"#, nil), (#""iss":"é","aud":["api","app"],"exp":940.5,"nbf":1060"#, nil),
      (#""iss":"é","aud":"app","exp":940"#, .expired), (#""iss":"é","aud":"app","exp":2000,"nbf":1061"#, .notYetValid),
      (#""iss":"é","aud":"app""#, .invalidClaim("exp")), (#""iss":"é","aud":"app2","exp":2000"#, .wrongAudience),
      (#""iss":"é","exp":2000"#, .wrongAudience), (#""aud":"app","exp":2000"#, .wrongIssuer),
      (#""iss":"e\u0301","aud":"app","exp":2000"#, .wrongIssuer),
    ] as [(String, JWTError?)])
  func checksIssuerAudienceAndDatesWithLeeway(members: String, error: JWTError?) throws {
    let claims = try UnverifiedClaims(jwt: jwt("{\(members)}"))
    let now = Date(timeIntervalSince1970: 1000)
    #expect(thrown(JWTError.self) { try claims.check(issuer: "é", audience: "app", at: now) } == error)
  }
}
