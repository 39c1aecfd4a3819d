import CryptoKit
import JWTDecode

struct Access {
  let key: Curve25519.Signing.PublicKey

  func isAdmin(_ token: String) throws -> Bool {
    try requireGenuine(token, key: key)
    return try decode(jwt: token)["role"].string == "admin"
  }
}
