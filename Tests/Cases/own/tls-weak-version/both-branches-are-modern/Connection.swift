import Network

func parameters(strict: Bool) -> NWParameters {
  let options = NWProtocolTLS.Options()
  sec_protocol_options_set_min_tls_protocol_version(options.securityProtocolOptions, strict ? .TLSv13 : .TLSv12)
  return NWParameters(tls: options)
}
