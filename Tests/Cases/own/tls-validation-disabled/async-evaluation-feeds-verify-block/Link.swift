import Foundation
import Network

func verify(_ tls: NWProtocolTLS.Options, on queue: DispatchQueue) {
  sec_protocol_options_set_verify_block(
    tls.securityProtocolOptions,
    { _, peer, done in
      let trust = sec_trust_copy_ref(peer).takeRetainedValue()
      SecTrustEvaluateAsyncWithError(trust, queue) { _, trusted, _ in done(trusted) }
    }, queue)
}
