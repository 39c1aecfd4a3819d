import Foundation

final class SessionDelegate: NSObject, URLSessionDelegate {
  let checker: TrustChecking

  init(checker: TrustChecking) { self.checker = checker }

  func urlSession(_ session: URLSession, didReceive challenge: URLAuthenticationChallenge) async -> (
    URLSession.AuthChallengeDisposition, URLCredential?
  ) {
    guard let trust = challenge.protectionSpace.serverTrust else { return (.performDefaultHandling, nil) }
    do {
      try checker.check(trust)
      return (.useCredential, URLCredential(trust: trust))
    } catch {
      return (.cancelAuthenticationChallenge, nil)
    }
  }
}
