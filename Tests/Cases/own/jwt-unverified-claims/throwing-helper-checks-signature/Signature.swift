import CryptoKit
import Foundation

extension Data {
  init?(urlSafe text: Substring) {
    let plain = text.replacingOccurrences(of: "-", with: "+").replacingOccurrences(of: "_", with: "/")
    self.init(base64Encoded: plain + String(repeating: "=", count: (4 - plain.count % 4) % 4))
  }
}

func requireGenuine(_ token: String, key: Curve25519.Signing.PublicKey) throws {
  let parts = token.split(separator: ".")
  guard parts.count == 3, let signature = Data(urlSafe: parts[2]),
    key.isValidSignature(signature, for: Data("\(parts[0]).\(parts[1])".utf8))
  else { throw CryptoKitError.authenticationFailure }
}
