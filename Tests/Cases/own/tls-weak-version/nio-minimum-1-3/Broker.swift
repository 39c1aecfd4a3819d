import NIOSSL

func brokerContext() throws -> NIOSSLContext {
  var tls = TLSConfiguration.makeClientConfiguration()
  tls.minimumTLSVersion = .tlsv13
  return try NIOSSLContext(configuration: tls)
}
