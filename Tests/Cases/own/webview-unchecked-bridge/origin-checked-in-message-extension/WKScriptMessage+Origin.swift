import WebKit

extension WKScriptMessage {
  var isFromPortal: Bool {
    let origin = frameInfo.securityOrigin
    return origin.protocol == "https" && origin.host == "portal.example.com"
  }
}
