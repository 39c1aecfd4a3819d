import Foundation

struct HostPolicy {
  private let hosts: Set<String> = ["help.example.com", "status.example.com"]

  func permits(_ url: URL) -> Bool {
    guard url.scheme?.lowercased() == "https", let host = url.host?.lowercased() else { return false }
    return hosts.contains(host)
  }
}
