import NIOSSL

struct BrokerTLS {
  func context() throws -> NIOSSLContext {
    var configuration = TLSConfiguration.makeClientConfiguration()
    configuration.certificateVerification = .fullVerification
    configuration.minimumTLSVersion = .tlsv1  // expect: tls-weak-version
    return try NIOSSLContext(configuration: configuration)
  }
}
