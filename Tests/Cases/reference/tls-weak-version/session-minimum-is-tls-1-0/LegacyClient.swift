import Foundation

final class LegacyClient {
  let session: URLSession

  init() {
    let configuration = URLSessionConfiguration.default
    configuration.tlsMinimumSupportedProtocolVersion = .TLSv10  // expect: tls-weak-version
    configuration.tlsMaximumSupportedProtocolVersion = .TLSv13
    session = URLSession(configuration: configuration)
  }
}
