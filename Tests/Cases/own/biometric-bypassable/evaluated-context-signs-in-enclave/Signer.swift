import CryptoKit
import LocalAuthentication

func enrol() throws -> Data {
  let access = SecAccessControlCreateWithFlags(
    nil, kSecAttrAccessibleWhenUnlockedThisDeviceOnly, [.privateKeyUsage, .biometryAny], nil)!
  return try SecureEnclave.P256.Signing.PrivateKey(accessControl: access).dataRepresentation
}
func sign(_ challenge: Data, handle: Data) async throws -> Data? {
  let context = LAContext()
  let policy = LAPolicy.deviceOwnerAuthenticationWithBiometrics
  guard try await context.evaluatePolicy(policy, localizedReason: "Approve") else { return nil }
  return try SecureEnclave.P256.Signing
    .PrivateKey(dataRepresentation: handle, authenticationContext: context)
    .signature(for: challenge).rawRepresentation
}
