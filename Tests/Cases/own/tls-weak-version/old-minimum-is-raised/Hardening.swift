import Foundation

func harden(_ configuration: URLSessionConfiguration) -> URLSession {
  switch configuration.tlsMinimumSupportedProtocolVersion {
  case .TLSv10, .TLSv11: configuration.tlsMinimumSupportedProtocolVersion = .TLSv12
  default: break
  }
  configuration.tlsMaximumSupportedProtocolVersion = .TLSv13
  return URLSession(configuration: configuration)
}
