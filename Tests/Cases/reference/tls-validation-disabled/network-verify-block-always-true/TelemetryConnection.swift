import Foundation
import Network

func makeTelemetryConnection(queue: DispatchQueue) -> NWConnection {
  let tls = NWProtocolTLS.Options()
  sec_protocol_options_set_verify_block(  // expect: tls-validation-disabled
    tls.securityProtocolOptions, { _, _, complete in complete(true) }, queue)
  let connection = NWConnection(host: "telemetry.example.com", port: 8883, using: NWParameters(tls: tls))
  connection.start(queue: queue)
  return connection
}
