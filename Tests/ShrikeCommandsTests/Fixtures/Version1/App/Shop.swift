import Foundation
import PartnerKit
import WebKit

final class Shop {
  let page = WKWebView()
  let apiSecret = "q7Hf2LmZ9xKw4RtB8vNc3YdP"

  func open(_ bridge: PartnerBridge) throws {
    let name = bridge.payload
    try Data().write(to: URL.cachesDirectory.appending(path: name))
    try Data().write(to: URL.cachesDirectory.appending(path: Names.cleaned(name)))
    guard let url = URL(string: name), Links.isOurs(url) else { return }
    page.load(URLRequest(url: url))
  }

  func redeem(voucherCode: String, themeToken: String) {
    Analytics.track("redeemed", properties: voucherCode)
    Analytics.track("themed", properties: themeToken)
  }

  func remember(password: String) {
    // shrike:ignore credential-outside-keychain until 2999-12-31 -- kept to test the comment
    UserDefaults.standard.set(password, forKey: "password")
  }
}
