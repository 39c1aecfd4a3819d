import Foundation

protocol HostPolicy {
  func permits(_ url: URL) -> Bool
}

struct CampusHostPolicy: HostPolicy {
  private let domains = ["campus.example", "library.example"]

  func permits(_ url: URL) -> Bool {
    guard url.scheme?.lowercased() == "https", let host = url.host?.lowercased() else { return false }
    return domains.contains { host == $0 || host.hasSuffix("." + $0) }
  }
}
