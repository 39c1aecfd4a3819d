import Foundation

struct IDClaims: Decodable {
  let iss: String
  let aud: [String]
  let exp: TimeInterval
  let nonce: String

  init(jwt: String) throws {
    let parts = jwt.components(separatedBy: ".")
    guard parts.count == 3, let bytes = Data(base64Encoded: parts[1]) else { throw LoginError.malformed }
    self = try JSONDecoder().decode(IDClaims.self, from: bytes)
  }
}
