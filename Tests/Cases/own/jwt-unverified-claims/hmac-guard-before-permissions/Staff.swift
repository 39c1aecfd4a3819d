import CryptoKit
import Foundation

struct StaffClaims: Decodable {
  let permissions: [String]
}

func claims(of token: String, key: SymmetricKey) -> StaffClaims? {
  let parts = token.components(separatedBy: ".")
  guard parts.count == 3 else { return nil }
  let signed = Data("\(parts[0]).\(parts[1])".utf8)
  let code = bytes(of: parts[2])
  guard HMAC<SHA256>.isValidAuthenticationCode(code, authenticating: signed, using: key) else {
    return nil
  }
  return try? JSONDecoder().decode(StaffClaims.self, from: bytes(of: parts[1]))
}

func canVoid(token: String, key: SymmetricKey) -> Bool {
  claims(of: token, key: key)?.permissions.contains("sales.void") ?? false
}
