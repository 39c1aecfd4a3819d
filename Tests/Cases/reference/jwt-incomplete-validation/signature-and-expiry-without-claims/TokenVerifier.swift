import CryptoKit
import Foundation

struct Claims: Decodable {
  let sub: String
  let exp: TimeInterval
}

struct TokenVerifier {
  let providerKey: P256.Signing.PublicKey

  func verify(jwt: String) throws -> Claims? {  // expect: jwt-incomplete-validation
    let parts = jwt.split(separator: ".")
    guard parts.count == 3, let raw = Data(segment: parts[2]), let payload = jwt.jwtPayload else { return nil }
    let signature = try P256.Signing.ECDSASignature(rawRepresentation: raw)
    guard providerKey.isValidSignature(signature, for: Data("\(parts[0]).\(parts[1])".utf8)) else { return nil }
    let claims = try JSONDecoder().decode(Claims.self, from: payload)
    return claims.exp > Date().timeIntervalSince1970 ? claims : nil
  }
}
