import CryptoSwift

func signature(of body: [UInt8], secret: [UInt8]) throws -> String {
  try HMAC(key: secret, variant: .sha2(.sha256)).authenticate(body.sha256()).toHexString()
}
