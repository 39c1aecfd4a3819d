import Foundation
import Network

func makeTelemetryConnection(queue: DispatchQueue) -> NWConnection {
  let tls = NWProtocolTLS.Options()
  sec_protocol_options_set_verify_block(
    tls.securityProtocolOptions,
    { _, peer, complete in
      let trust = sec_trust_copy_ref(peer).takeRetainedValue()
      if SecTrustEvaluateWithError(trust, nil) {
        complete(true)
      } else {
        complete(false)
      }
    }, queue)
  return NWConnection(host: "telemetry.example.com", port: 8883, using: NWParameters(tls: tls))
}
