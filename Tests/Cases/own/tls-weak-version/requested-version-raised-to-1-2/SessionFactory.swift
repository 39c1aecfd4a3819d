import Foundation

func makeSession(requested: tls_protocol_version_t) -> URLSession {
  let configuration = URLSessionConfiguration.default
  let isObsolete = requested == .TLSv10 || requested == .TLSv11
  configuration.tlsMinimumSupportedProtocolVersion = isObsolete ? .TLSv12 : requested
  return URLSession(configuration: configuration)
}
