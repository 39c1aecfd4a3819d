import Network

extension NWParameters {
  static var device: NWParameters {
    let tls = NWProtocolTLS.Options()
    #if !DEBUG
      sec_protocol_options_set_min_tls_protocol_version(tls.securityProtocolOptions, .TLSv13)
    #else
      sec_protocol_options_set_min_tls_protocol_version(tls.securityProtocolOptions, .TLSv10)
    #endif
    return NWParameters(tls: tls)
  }
}
