import Foundation
import Security

struct BackupKey {
  private let modulusBytes = 512
  let chunkSize = 1024

  func make() -> SecKey? {
    SecKeyCreateRandomKey(
      [kSecAttrKeyType: kSecAttrKeyTypeRSA, kSecAttrKeySizeInBits: modulusBytes * 8] as CFDictionary, nil)
  }
}
