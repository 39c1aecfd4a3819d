import Foundation

struct Salts {
  private func random() -> UInt8 { UInt8(arc4random_uniform(256)) }

  func makeSalt() -> [UInt8] {
    let salt = (0..<16).map { _ in random() }
    return salt
  }
}
