import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeProject
import ShrikeSemantics

/// Judges host names.
enum Hosts {
  /// Whether traffic to a host stays on the device or its local network.
  static func isLocal(_ host: String) -> Bool {
    let name: String = host.lowercased()
    return ["localhost", "0.0.0.0", "[", "::1"].contains(name)
      || [".local", ".localhost"].contains(where: name.hasSuffix)
      || ["127.", "192.168.", "169.254.", "10."].contains(where: name.hasPrefix)
  }

  /// Whether the configuration names a host, or a domain above it, as one that may be reached without TLS.
  static func isTrusted(_ host: String, by catalog: Catalog) -> Bool {
    catalog.trustedHosts.contains { host.lowercased() == $0 || host.lowercased().hasSuffix("." + $0) }
  }

  /// The host of an address, which may have gaps.
  static func host(of address: String) -> String {
    String(address.drop { $0 != ":" }.drop { $0 == ":" || $0 == "/" }.prefix { !"/:?#".contains($0) })
  }
}
