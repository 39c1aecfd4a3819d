import Foundation
import Security

final class Delegate: NSObject, URLSessionDelegate {
  func urlSession(_ session: URLSession, didReceive challenge: URLAuthenticationChallenge) async
    -> (URLSession.AuthChallengeDisposition, URLCredential?)
  {
    guard let trust = challenge.protectionSpace.serverTrust else {
      return (.performDefaultHandling, nil)
    }
    var result = SecTrustResultType.invalid
    SecTrustEvaluate(trust, &result)
    if result == .unspecified || result == .proceed {
      return (.useCredential, URLCredential(trust: trust))
    }
    return (.cancelAuthenticationChallenge, nil)
  }
}
