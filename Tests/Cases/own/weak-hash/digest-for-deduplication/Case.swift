import CommonCrypto
import Foundation

extension NSData {
  func sha1() -> Data {
    var bytesOut = [UInt8](repeating: 0, count: 20)
    CC_SHA1(bytes, CC_LONG(length), &bytesOut)
    return Data(bytesOut)
  }
}

// The digest only keeps repeats out of a list.
func deduplicated(_ pictures: [NSData]) -> [NSData] {
  var seen = Set<Data>()
  return pictures.filter { seen.insert($0.sha1()).inserted }
}
