import Foundation
import ShrikeKit

/// What a `wallet://` link asks for.
enum Route {
  case help(page: URL)
  case pay(payee: String, amount: Decimal)

  static let links: URLAllowList = [.custom(scheme: "wallet", host: "help"), .custom(scheme: "wallet", host: "pay")]
  static let pages: URLAllowList = [.https("help.example.com")]

  init(link url: URL) throws {
    let link: DeepLink = try DeepLink(url, allowedBy: Self.links)
    if link.host == "help" {
      self = .help(page: try link.url("page", allowedBy: Self.pages))
    } else {
      self = .pay(payee: try link.string("to"), amount: try link.decimal("amount"))
    }
  }
}
