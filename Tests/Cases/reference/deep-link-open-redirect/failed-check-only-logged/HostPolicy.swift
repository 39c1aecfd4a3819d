import Foundation

struct HostPolicy {
  let hosts = ["help.example.com", "status.example.com"]

  func permits(_ url: URL) -> Bool {
    url.scheme == "https" && hosts.contains(url.host ?? "")
  }
}
