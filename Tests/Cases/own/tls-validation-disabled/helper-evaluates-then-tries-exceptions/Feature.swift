import Foundation

struct Exceptions {
  let accepted: [Data]

  func evaluate(_ trust: SecTrust) throws {
    if SecTrustEvaluateWithError(trust, nil) { return }
    if accepted.contains(where: { SecTrustSetExceptions(trust, $0 as CFData) }) { return }
    throw URLError(.serverCertificateUntrusted)
  }
}

func credential(for trust: SecTrust, exceptions: Exceptions) throws -> URLCredential {
  try exceptions.evaluate(trust)
  return URLCredential(trust: trust)
}
