import Foundation

final class MutualTLSDelegate: NSObject, URLSessionDelegate {
  var identity: SecIdentity!

  func urlSession(
    _ session: URLSession, didReceive challenge: URLAuthenticationChallenge,
    completionHandler: @escaping (URLSession.AuthChallengeDisposition, URLCredential?) -> Void
  ) {
    switch challenge.protectionSpace.authenticationMethod {
    case NSURLAuthenticationMethodClientCertificate:
      completionHandler(.useCredential, URLCredential(identity: identity, certificates: nil, persistence: .forSession))
    default:
      completionHandler(.performDefaultHandling, nil)
    }
  }
}
