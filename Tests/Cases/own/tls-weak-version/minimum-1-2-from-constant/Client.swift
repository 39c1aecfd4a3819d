import Foundation

enum Policy { static let floor = tls_protocol_version_t.TLSv12 }
func session() -> URLSession {
  let config = URLSessionConfiguration.default
  config.tlsMinimumSupportedProtocolVersion = Policy.floor
  return URLSession(configuration: config)
}
