import Foundation
import JWTDecode
import Security

func requireSignature(_ token: String, key: SecKey) throws {
  let parts = token.components(separatedBy: ".")
  guard parts.count == 3 else { throw URLError(.cannotParseResponse) }
  let signed = Data((parts[0] + "." + parts[1]).utf8) as CFData
  let signature = bytes(of: parts[2]) as CFData
  guard SecKeyVerifySignature(key, .rsaSignatureMessagePKCS1v15SHA256, signed, signature, nil)
  else { throw URLError(.cannotParseResponse) }
}

func unlockPaidFeatures(token: String, key: SecKey, unlock: () -> Void) throws {
  try requireSignature(token, key: key)
  if try decode(jwt: token)["entitlements"].array?.contains("pro") == true { unlock() }
}
