import Foundation
import Security

struct FirmwareVerifier {
  let vendorKey: SecKey

  func isAuthentic(_ image: Data, signature: Data) -> Bool {
    var error: Unmanaged<CFError>?
    return SecKeyVerifySignature(  // expect: weak-hash
      vendorKey, .rsaSignatureMessagePKCS1v15SHA1, image as CFData, signature as CFData, &error)
  }
}
