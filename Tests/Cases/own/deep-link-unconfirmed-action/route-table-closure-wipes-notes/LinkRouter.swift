import Foundation

final class LinkRouter {
  private var routes: [String: (URL) -> Void] = [:]

  func register(_ host: String, action: @escaping (URL) -> Void) { routes[host] = action }

  func dispatch(_ link: URL) { routes[link.host ?? ""]?(link) }
}
