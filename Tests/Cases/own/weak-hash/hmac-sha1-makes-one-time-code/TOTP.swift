import CommonCrypto
import Foundation

struct TOTP {
  let secret: [UInt8]

  func code(at date: Date) -> UInt32 {
    var counter = UInt64(date.timeIntervalSince1970 / 30).bigEndian
    var mac = [UInt8](repeating: 0, count: Int(CC_SHA1_DIGEST_LENGTH))
    CCHmac(CCHmacAlgorithm(kCCHmacAlgSHA1), secret, secret.count, &counter, 8, &mac)
    let offset = Int(mac[19] & 0x0f)
    let number = mac[offset..<offset + 4].reduce(UInt32(0)) { $0 << 8 | UInt32($1) }
    return (number & 0x7fff_ffff) % 1_000_000
  }
}
