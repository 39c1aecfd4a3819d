import Foundation

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

/// Sends requests that carry a token.
struct TokenTransport: Sendable {
  let perform: @Sendable (URLRequest) async throws -> (Data, URLResponse)

  /// Sends `request`, unless that would put it on a network in the clear.
  func send(_ request: URLRequest) async throws -> (Data, HTTPURLResponse) {
    let scheme: String? = request.url?.scheme?.lowercased()
    let isLoopback: Bool = ["127.0.0.1", "::1", "localhost"].contains(request.url?.host ?? "")
    guard scheme == "https" || scheme == "http" && isLoopback else { throw TokenError.insecureURL }
    do {
      let (body, response): (Data, URLResponse) = try await perform(request)
      guard let http = response as? HTTPURLResponse else { throw TokenError.malformedResponse }
      return (body, http)
    } catch is URLError where Task.isCancelled {
      // Cancelling the caller cancels its request, and the session's error for that can arrive first.
      throw CancellationError()
    }
  }
}

extension TokenTransport {
  /// Uses `session`, or else an ephemeral one, because the shared session may write replies to a cache on disk.
  init(session: URLSession?) {
    let chosen: URLSession = session ?? Self.ephemeralSession
    self.init { try await Self.load($0, in: chosen) }
  }

  /// Stands in for `data(for:delegate:)`, which on Linux follows redirects without asking the delegate.
  private static func load(_ request: URLRequest, in session: URLSession) async throws -> (Data, URLResponse) {
    try Task.checkCancellation()
    // A task with a completion handler raises an exception in a background session.
    guard session.configuration.identifier == nil else { throw TokenError.backgroundSession }
    let replies: AsyncThrowingStream<(Data, URLResponse), any Error> = AsyncThrowingStream { continuation in
      let task: URLSessionDataTask = session.dataTask(with: request) { body, response, error in
        if error == nil, let response { continuation.yield((body ?? Data(), response)) }
        continuation.finish(throwing: error)
      }
      task.delegate = RedirectGuard(original: request)
      continuation.onTermination = { if case .cancelled = $0 { task.cancel() } }
      task.resume()
    }
    for try await reply in replies { return reply }
    throw CancellationError()
  }

  private static let ephemeralSession: URLSession = {
    let configuration: URLSessionConfiguration = .ephemeral
    // One session serves every login, so it must remember nothing of any.
    configuration.urlCache = nil
    configuration.httpCookieStorage = nil
    configuration.urlCredentialStorage = nil
    return URLSession(configuration: configuration)
  }()
}
