import Foundation

final class PinningDelegate: NSObject, URLSessionDelegate {
  private let validator: TrustValidator

  init(validator: TrustValidator) { self.validator = validator }

  func urlSession(_ session: URLSession, didReceive challenge: URLAuthenticationChallenge) async -> (
    URLSession.AuthChallengeDisposition, URLCredential?
  ) {
    guard let trust = challenge.protectionSpace.serverTrust, validator.accepts(trust) else {
      return (.cancelAuthenticationChallenge, nil)
    }
    return (.useCredential, URLCredential(trust: trust))
  }
}
