import CommonCrypto
import Foundation

extension String {
  var fingerprint: Data {
    let bytes = Array(utf8)
    var output = [UInt8](repeating: 0, count: 20)
    CC_SHA1(bytes, CC_LONG(bytes.count), &output)  // expect: weak-hash
    return Data(output)
  }
}
