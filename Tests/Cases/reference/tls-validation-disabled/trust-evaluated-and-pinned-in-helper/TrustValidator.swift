import Foundation
import Security

struct TrustValidator {
  let pinned: Set<Data>

  func accepts(_ trust: SecTrust) -> Bool {
    guard SecTrustEvaluateWithError(trust, nil),
      let leaf = (SecTrustCopyCertificateChain(trust) as? [SecCertificate])?.first
    else { return false }
    return pinned.contains(SecCertificateCopyData(leaf) as Data)
  }
}
