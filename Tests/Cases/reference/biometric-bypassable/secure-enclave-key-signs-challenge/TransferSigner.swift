import CryptoKit
import Foundation
import LocalAuthentication

struct TransferSigner {
  func enrol() throws -> Data {
    let access = SecAccessControlCreateWithFlags(
      nil, kSecAttrAccessibleWhenUnlockedThisDeviceOnly, [.privateKeyUsage, .biometryCurrentSet], nil)!
    return try SecureEnclave.P256.Signing.PrivateKey(accessControl: access).dataRepresentation
  }

  func sign(_ challenge: Data, handle: Data) throws -> Data {
    let context = LAContext()
    context.localizedReason = "Approve the transfer"
    let key = try SecureEnclave.P256.Signing.PrivateKey(dataRepresentation: handle, authenticationContext: context)
    return try key.signature(for: challenge).derRepresentation
  }
}
