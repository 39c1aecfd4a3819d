import Foundation

final class Delegate: NSObject, URLSessionDelegate {
  var login = (user: "", password: "")
  func urlSession(_ session: URLSession, didReceive challenge: URLAuthenticationChallenge) async
    -> (URLSession.AuthChallengeDisposition, URLCredential?)
  {
    guard challenge.protectionSpace.authenticationMethod == NSURLAuthenticationMethodHTTPBasic
    else { return (.performDefaultHandling, nil) }
    let basic = URLCredential(user: login.user, password: login.password, persistence: .none)
    return (.useCredential, basic)
  }
}
