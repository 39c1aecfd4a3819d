import Foundation

func credential(for trust: SecTrust) throws -> URLCredential {
  var failure: CFError?
  _ = SecTrustEvaluateWithError(trust, &failure)
  if let error = failure as Error? { throw error }
  return URLCredential(trust: trust)
}
