import WebKit

extension WKFrameInfo {
  var isOurs: Bool {
    securityOrigin.protocol == "https" && ["app.example.com", "pay.example.com"].contains(securityOrigin.host)
  }
}
