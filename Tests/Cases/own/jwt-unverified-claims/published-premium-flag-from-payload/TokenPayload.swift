import Foundation

struct TokenPayload: Decodable {
  let sub: String
  let plan: String

  init?(jwt: String) {
    let pieces = jwt.components(separatedBy: ".")
    guard pieces.count == 3 else { return nil }
    let padded = pieces[1].padding(toLength: (pieces[1].count + 3) / 4 * 4, withPad: "=", startingAt: 0)
    guard let data = Data(base64Encoded: padded), let value = try? JSONDecoder().decode(Self.self, from: data) else {
      return nil
    }
    self = value
  }
}
