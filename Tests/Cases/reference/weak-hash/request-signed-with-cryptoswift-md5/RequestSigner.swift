import CryptoSwift
import Foundation

struct RequestSigner {
  let clientSecret: String

  func sign(_ request: inout URLRequest) {
    let material = clientSecret + (request.url?.query ?? "")
    let signature = material.md5()  // expect: weak-hash
    request.setValue(signature, forHTTPHeaderField: "X-Signature")
  }
}
