import CryptoKit
import UIKit

struct Receive {
  let privateKey: Curve25519.Signing.PrivateKey
  let tokenSymbol: String
  let passwordResetHelpURL: URL

  func copyAddress() { UIPasteboard.general.string = privateKey.publicKey.rawRepresentation.base64EncodedString() }

  func copySymbol() { UIPasteboard.general.string = tokenSymbol }

  func copyHelp() { UIPasteboard.general.url = passwordResetHelpURL }
}
