import Foundation

final class StagingDelegate: NSObject, URLSessionDelegate {
  func urlSession(
    _ session: URLSession, didReceive challenge: URLAuthenticationChallenge,
    completionHandler: @escaping (URLSession.AuthChallengeDisposition, URLCredential?) -> Void
  ) {
    #if DEBUG
      if let trust = challenge.protectionSpace.serverTrust {
        return completionHandler(.useCredential, URLCredential(trust: trust))
      }
    #endif
    completionHandler(.performDefaultHandling, nil)
  }
}
