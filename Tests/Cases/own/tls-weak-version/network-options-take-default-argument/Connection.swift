import Network

func connect(to host: NWEndpoint.Host, oldest: tls_protocol_version_t = .TLSv11)
  -> NWConnection
{
  let options = NWProtocolTLS.Options()
  sec_protocol_options_set_min_tls_protocol_version(  // expect: tls-weak-version
    options.securityProtocolOptions, oldest)
  return NWConnection(host: host, port: 993, using: NWParameters(tls: options))
}
let mailbox = connect(to: "imap.example.com")
