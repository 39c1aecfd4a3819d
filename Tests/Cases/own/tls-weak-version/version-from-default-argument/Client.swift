import Foundation

func session(floor: tls_protocol_version_t = .TLSv10) -> URLSession {
  let config = URLSessionConfiguration.ephemeral
  config.tlsMinimumSupportedProtocolVersion = floor  // expect: tls-weak-version
  return URLSession(configuration: config)
}
let shared = session()
