import WebKit
import os

final class PortalNavigator: NSObject, WKNavigationDelegate {
  private let logger = Logger()

  func webView(_ webView: WKWebView, respondTo challenge: URLAuthenticationChallenge) async -> (
    URLSession.AuthChallengeDisposition, URLCredential?
  ) {
    guard let trust = challenge.protectionSpace.serverTrust else { return (.performDefaultHandling, nil) }
    if !SecTrustEvaluateWithError(trust, nil) {
      logger.warning("Certificate problem")
    }
    return (.useCredential, URLCredential(trust: trust))  // expect: tls-validation-disabled
  }
}
