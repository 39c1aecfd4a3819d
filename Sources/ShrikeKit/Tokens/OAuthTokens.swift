import Foundation

/// The tokens of one login. Printing or dumping the value does not show them.
public struct OAuthTokens: Hashable, Sendable, CustomStringConvertible, CustomReflectable {
  /// The bearer token for requests.
  public let accessToken: String
  /// The token that buys the next access token, if the server gave one.
  public let refreshToken: String?
  /// When the access token ends, if that is known.
  public let expiry: Date?

  /// Creates a set of tokens. Without `expiry`, the `exp` claim is used if the access token is a JWT.
  public init(accessToken: String, refreshToken: String?, expiry: Date? = nil) {
    self.accessToken = accessToken
    self.refreshToken = refreshToken
    self.expiry = expiry ?? (try? UnverifiedClaims(jwt: accessToken))?.expiry
  }

  /// Reads a token endpoint's successful reply (RFC 6749, section 5.1), counting `expires_in` from `now`.
  public init(response: Data, receivedAt now: Date = Date()) throws {
    // A line break in the token would end the Authorization header.
    guard let reply = try? JSONDecoder().decode(TokenReply.self, from: response), !reply.accessToken.isEmpty,
      reply.accessToken.utf8.allSatisfy({ $0 >= 0x20 && $0 < 0x7F })
    else { throw TokenError.malformedResponse }
    self.init(
      accessToken: reply.accessToken, refreshToken: reply.refreshToken, expiry: reply.lifetime.map { now + $0 })
  }

  /// A fixed text, so that a log never holds the tokens.
  public var description: String { "OAuthTokens(redacted)" }

  /// The expiry alone, so that `dump` never shows the tokens.
  public var customMirror: Mirror { Mirror(self, children: ["expiry": expiry as Any]) }
}

private struct TokenReply: Decodable {
  enum CodingKeys: String, CodingKey {
    case accessToken = "access_token"
    case refreshToken = "refresh_token"
    case lifetime = "expires_in"
  }

  let accessToken: String
  let refreshToken: String?
  let lifetime: TimeInterval?

  init(from decoder: any Decoder) throws {
    let fields: KeyedDecodingContainer<CodingKeys> = try decoder.container(keyedBy: CodingKeys.self)
    accessToken = try fields.decode(String.self, forKey: .accessToken)
    refreshToken = try fields.decodeIfPresent(String.self, forKey: .refreshToken).flatMap { $0.isEmpty ? nil : $0 }
    // Some servers quote the number. An unreadable one must not cost us the rotated refresh token beside it.
    let quoted: Int? = (try? fields.decode(String.self, forKey: .lifetime)).flatMap { Int($0) }
    lifetime = quoted.map { TimeInterval($0) } ?? (try? fields.decode(TimeInterval.self, forKey: .lifetime))
  }
}

/// Why no access token could be given. Errors of the network and of the storage are thrown as they are.
public enum TokenError: LocalizedError, Hashable {
  /// There is no login, or it has ended. Only this case calls for the login screen.
  case loggedOut
  /// Another login began while the call was waiting, and its token is not used for the earlier user's request.
  case loginReplaced
  /// The token endpoint failed in a way that does not end the login, with the OAuth error code if it gave one.
  case server(status: Int, code: String?)
  /// The reply is not HTTP, or holds no usable access token.
  case malformedResponse
  /// The URL is neither HTTPS nor on the loopback interface, so no token was sent to it.
  case insecureURL
  /// The refresher was given a background `URLSession`, which cannot hand a reply back to its caller.
  case backgroundSession
  /// The stored tokens are damaged or come from a later release. They are left as they are.
  case unreadableStorage

  /// The cause, in English.
  public var errorDescription: String? {
    switch self {
    case .loggedOut: "The user is not logged in."
    case .loginReplaced: "Another login began during the request."
    case .server(let status, let code): "The token endpoint answered \(status) (\(code ?? "no error code"))."
    case .malformedResponse: "The server's reply could not be read."
    case .insecureURL: "Tokens are sent over HTTPS only."
    case .backgroundSession: "A background URLSession cannot be used."
    case .unreadableStorage: "The stored tokens are damaged or come from a later release."
    }
  }
}
