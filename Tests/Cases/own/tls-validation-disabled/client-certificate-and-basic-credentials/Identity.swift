import Foundation

final class Identity: NSObject, URLSessionTaskDelegate {
  var identity: SecIdentity!
  var login: URLCredential?

  func urlSession(_ session: URLSession, task: URLSessionTask, didReceive challenge: URLAuthenticationChallenge) async
    -> (URLSession.AuthChallengeDisposition, URLCredential?)
  {
    switch challenge.protectionSpace.authenticationMethod {
    case NSURLAuthenticationMethodClientCertificate:
      return (.useCredential, URLCredential(identity: identity, certificates: nil, persistence: .forSession))
    case NSURLAuthenticationMethodHTTPBasic:
      return (.useCredential, login)
    default:
      return (.performDefaultHandling, nil)
    }
  }
}
