import Foundation
import Security

final class Anchored: NSObject, URLSessionDelegate {
  var authority: [SecCertificate] = []
  private let queue = DispatchQueue(label: "trust")

  func urlSession(
    _ session: URLSession, didReceive challenge: URLAuthenticationChallenge,
    completionHandler: @escaping (URLSession.AuthChallengeDisposition, URLCredential?) -> Void
  ) {
    guard let trust = challenge.protectionSpace.serverTrust else {
      return completionHandler(.performDefaultHandling, nil)
    }
    SecTrustSetAnchorCertificates(trust, authority as CFArray)
    queue.async {
      SecTrustEvaluateAsyncWithError(trust, self.queue) { trust, passed, _ in
        if passed {
          completionHandler(.useCredential, URLCredential(trust: trust))
        } else {
          completionHandler(.cancelAuthenticationChallenge, nil)
        }
      }
    }
  }
}
