import Foundation

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

/// Keeps a redirect from carrying a token to another origin, or to an address that another origin chose.
final class RedirectGuard: NSObject, URLSessionTaskDelegate, @unchecked Sendable {
  private let original: URLRequest
  private let lock: NSLock = NSLock()
  private var hasLeftOrigin: Bool = false

  init(original: URLRequest) { self.original = original }

  /// Returns the request to follow a redirect with, or `nil` to hand the redirect itself to the caller.
  func follow(_ proposed: URLRequest) -> URLRequest? {
    guard let target: URL = proposed.url, let origin = URLOrigin(target.absoluteString) else { return nil }
    lock.lock()
    defer { lock.unlock() }
    hasLeftOrigin = hasLeftOrigin || !target.hasOrigin(of: original.url)
    // A 307 or 308 repeats the body, which may hold the refresh token.
    let isRead: Bool = ["GET", "HEAD"].contains(proposed.httpMethod ?? "GET")
    guard !hasLeftOrigin || isRead && origin.scheme == "https" else { return nil }
    var next: URLRequest = proposed
    let authorization: String? = hasLeftOrigin ? nil : original.value(forHTTPHeaderField: "Authorization")
    next.setValue(authorization, forHTTPHeaderField: "Authorization")
    return next
  }

  func urlSession(
    _ session: URLSession, task: URLSessionTask, willPerformHTTPRedirection response: HTTPURLResponse,
    newRequest request: URLRequest, completionHandler: @escaping @Sendable (URLRequest?) -> Void
  ) {
    completionHandler(follow(request))
  }
}

extension URL {
  /// Whether two web addresses have the same scheme, host and port.
  func hasOrigin(of other: URL?) -> Bool {
    guard let other else { return false }
    guard let mine = URLOrigin(absoluteString), let theirs = URLOrigin(other.absoluteString) else {
      return self == other
    }
    let usualPort: Int = mine.scheme == "https" ? 443 : 80
    return (mine.scheme, mine.host, mine.port ?? usualPort) == (theirs.scheme, theirs.host, theirs.port ?? usualPort)
  }
}
