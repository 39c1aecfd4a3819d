import CommonCrypto

func hotp(secret: [UInt8], counter: [UInt8]) -> Int {
  var mac = [UInt8](repeating: 0, count: Int(CC_SHA1_DIGEST_LENGTH))
  CCHmac(CCHmacAlgorithm(kCCHmacAlgSHA1), secret, secret.count, counter, counter.count, &mac)
  let offset = Int(mac[19] & 0x0f)
  return (mac[offset..<offset + 4].reduce(0) { $0 << 8 | Int($1) } & 0x7fff_ffff) % 1_000_000
}
