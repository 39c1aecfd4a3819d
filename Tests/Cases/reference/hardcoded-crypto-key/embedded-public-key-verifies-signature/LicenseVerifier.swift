import CryptoKit
import Foundation

struct LicenseVerifier {
  private static let vendorKey = "Zk3Qm8Tx1Vb7Nc4Rj9Ls2Wd6Hy0Pf5Ga8Ue3Ko7Ii1A="

  func isGenuine(_ license: Data, signature: Data) throws -> Bool {
    let key = try Curve25519.Signing.PublicKey(rawRepresentation: Data(base64Encoded: Self.vendorKey)!)
    return key.isValidSignature(signature, for: license)
  }
}
