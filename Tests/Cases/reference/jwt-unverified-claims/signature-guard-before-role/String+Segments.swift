import Foundation

extension Data {
  init?(segment: Substring) {
    var text = segment.replacingOccurrences(of: "-", with: "+").replacingOccurrences(of: "_", with: "/")
    while text.count % 4 != 0 { text += "=" }
    self.init(base64Encoded: text)
  }
}

extension String {
  var jwtPayload: Data? {
    let segments = split(separator: ".")
    return segments.count == 3 ? Data(segment: segments[1]) : nil
  }
}
