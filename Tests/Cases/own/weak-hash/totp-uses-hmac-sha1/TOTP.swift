import CryptoKit
import Foundation

struct TOTP {
  let secret: SymmetricKey

  func code(at date: Date) -> Int {
    let counter = withUnsafeBytes(of: UInt64(date.timeIntervalSince1970 / 30).bigEndian) { Data($0) }
    let mac = Array(HMAC<Insecure.SHA1>.authenticationCode(for: counter, using: secret))
    let offset = Int(mac[19] & 0x0f)
    return mac[offset..<offset + 4].reduce(0) { $0 << 8 | Int($1) } & 0x7fff_ffff % 1_000_000
  }
}
