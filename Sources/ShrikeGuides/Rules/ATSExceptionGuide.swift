import ShrikeModel

extension Guide {
  /// The guide to `ats-exception`.
  static let atsException: Guide = Guide(
    id: "ats-exception",
    title: "App Transport Security is weakened",
    severity: .medium,
    cwe: 319,
    masvs: "MASVS-NETWORK-1",
    maswe: "MASWE-0026",
    what: """
      An Info property list or a build setting turns App Transport Security off, allows plain HTTP for a domain, or \
      lowers the TLS version that a domain needs.
      """,
    why: """
      App Transport Security makes the system refuse unencrypted and outdated connections. With an exception in place, \
      one `http` address in the app or in a server reply lets anyone on the network read and change that traffic.
      """,
    remedy: """
      Serve the host over TLS 1.2 or later and delete the exception. For devices on the local network, use \
      `NSAllowsLocalNetworking`.
      """,
    incorrect: Example(
      fileName: "Info.plist",
      text: """
        <?xml version="1.0" encoding="UTF-8"?>
        <plist version="1.0">
        <dict>
          <key>CFBundleIdentifier</key>
          <string>com.example.shop</string>
          <key>NSAppTransportSecurity</key>
          <dict>
            <key>NSAllowsArbitraryLoads</key>
            <true/>
          </dict>
        </dict>
        </plist>
        """),
    correct: Example(
      fileName: "Info.plist",
      text: """
        <?xml version="1.0" encoding="UTF-8"?>
        <plist version="1.0">
        <dict>
          <key>CFBundleIdentifier</key>
          <string>com.example.shop</string>
          <key>NSAppTransportSecurity</key>
          <dict>
            <key>NSAllowsArbitraryLoads</key>
            <false/>
          </dict>
        </dict>
        </plist>
        """),
    limits: [
      """
      A browser or feed reader that loads addresses of the user's choice may need an exception. Suppress the finding \
      and give that reason.
      """,
      "Values that a build script writes into the property list are not seen.",
      "An exception for a local host, or for one under `trustedHosts` in the configuration, is not reported.",
    ]
  )
}
