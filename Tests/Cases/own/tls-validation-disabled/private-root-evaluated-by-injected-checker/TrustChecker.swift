import Security

protocol TrustChecking {
  func check(_ trust: SecTrust) throws
}

struct PrivateRootChecker: TrustChecking {
  struct Untrusted: Error {}
  let root: SecCertificate

  func check(_ trust: SecTrust) throws {
    SecTrustSetAnchorCertificates(trust, [root] as CFArray)
    if !SecTrustEvaluateWithError(trust, nil) { throw Untrusted() }
  }
}
