import Foundation

/// The schemes, hosts and ports that a URL from outside the app may have.
///
///     let pages: URLAllowList = [.https("help.example.com")]
///     webView.load(URLRequest(url: try pages.validate(text)))
public struct URLAllowList: ExpressibleByArrayLiteral, Sendable {
  /// One allowed scheme, host and port. Case is ignored; write an international host in its `xn--` form.
  public struct Origin: Sendable {
    private let scheme: String
    private let host: String
    private let port: Int?
    private let includesSubdomains: Bool

    /// A web host, as in a universal link.
    public static func https(_ host: String, port: Int = 443, includingSubdomains: Bool = false) -> Origin {
      Origin(scheme: "https", host: host.lowercased(), port: port, includesSubdomains: includingSubdomains)
    }

    /// A host of the app's own scheme, with no port. In `wallet://pay?to=1` the host is `pay`.
    public static func custom(scheme: String, host: String) -> Origin {
      Origin(scheme: scheme.lowercased(), host: host.lowercased(), port: nil, includesSubdomains: false)
    }

    fileprivate func admits(_ other: URLOrigin) -> Bool {
      // A browser skips the extra slash of `https:///other.test`, so an empty web host is no host at all.
      let isWeb: Bool = other.scheme == "https" || other.scheme == "http"
      guard other.scheme == scheme, !(isWeb && other.host.isEmpty) else { return false }
      let impliedPort: Int? = port == nil ? nil : 443
      return (other.port ?? impliedPort) == port
        && (other.host == host || includesSubdomains && other.host.hasSuffix("." + host))
    }
  }

  private let origins: [Origin]

  /// Creates a list that admits these origins and nothing else.
  public init(_ origins: [Origin]) { self.origins = origins }

  /// Creates a list that admits these origins and nothing else.
  public init(arrayLiteral origins: Origin...) { self.init(origins) }

  /// Whether `url` has an allowed origin, for a navigation delegate.
  public func allows(_ url: URL) -> Bool { (try? validate(url)) != nil }

  /// Returns `url` with its scheme and host in canonical form, if its origin is allowed.
  public func validate(_ url: URL) throws -> URL { try validate(url.absoluteString) }

  /// Returns the absolute URL in `string` with its scheme and host in canonical form, if its origin is allowed.
  public func validate(_ string: String) throws -> URL {
    guard let origin = URLOrigin(string), let url: URL = origin.url else { throw LinkError.malformedURL }
    guard origins.contains(where: { $0.admits(origin) }) else {
      throw LinkError.originNotAllowed(scheme: origin.scheme, host: origin.host, port: origin.port)
    }
    return url
  }
}

/// Why a link was refused. No case carries a path or a parameter's value, which may be secret.
public enum LinkError: LocalizedError, Hashable {
  /// The text is not an absolute URL with a plain host and no user name, or a link's path or query is ambiguous.
  case malformedURL
  /// The scheme, host and port are not on the list.
  case originNotAllowed(scheme: String, host: String, port: Int?)
  /// The link has no parameter of this name.
  case missingParameter(String)
  /// The link has this parameter more than once, so two readers could see different values.
  case repeatedParameter(String)
  /// The parameter's value is not of the type that was asked for.
  case invalidParameter(String)

  /// The cause, in English.
  public var errorDescription: String? {
    switch self {
    case .malformedURL: return "The link is not a plain absolute URL."
    case .originNotAllowed(let scheme, let host, let port):
      let portText: String = port.map { ":\($0)" } ?? ""
      return "Links to \(scheme)://\(host)\(portText) are not allowed."
    case .missingParameter(let name): return "The link has no '\(name)' parameter."
    case .repeatedParameter(let name): return "The link has more than one '\(name)' parameter."
    case .invalidParameter(let name): return "The link's '\(name)' parameter has an invalid value."
    }
  }
}
