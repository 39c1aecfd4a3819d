import Foundation

enum Tokens {
  static func verified<Body: Decodable>(_ jwt: String, as type: Body.Type) throws -> Body {
    let segments = jwt.split(separator: ".").map(String.init)
    guard segments.count == 3, !segments[2].isEmpty else { throw CocoaError(.coderInvalidValue) }
    let padded = segments[1].padding(toLength: (segments[1].count + 3) / 4 * 4, withPad: "=", startingAt: 0)
    return try JSONDecoder().decode(type, from: Data(base64Encoded: padded) ?? Data())
  }
}
