import Foundation

func harden(_ config: URLSessionConfiguration) {
  config.tlsMinimumSupportedProtocol = .tlsProtocol12
  config.tlsMaximumSupportedProtocol = .tlsProtocol13
}
