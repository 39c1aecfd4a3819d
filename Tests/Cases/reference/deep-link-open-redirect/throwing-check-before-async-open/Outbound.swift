import Foundation

enum Outbound {
  struct Refused: Error {}
  static let hosts = ["billing.example.com", "account.example.com"]

  static func require(_ url: URL) throws {
    guard url.scheme == "https", let host = url.host, hosts.contains(host) else { throw Refused() }
  }
}
