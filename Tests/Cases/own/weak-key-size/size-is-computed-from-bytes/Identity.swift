import Foundation
import Security

struct Identity {
  private let modulusBytes = 512
  let bufferSize = 1024

  func makeKey() -> SecKey? {
    let attributes: [CFString: Any] = [kSecAttrKeyType: kSecAttrKeyTypeRSA, kSecAttrKeySizeInBits: modulusBytes * 8]
    return SecKeyCreateRandomKey(attributes as CFDictionary, nil)
  }
}
