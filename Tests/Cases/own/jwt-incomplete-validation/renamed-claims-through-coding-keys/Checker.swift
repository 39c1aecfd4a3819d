import Foundation

struct Claims: Decodable {
  let provider: String
  let clients: [String]
  let deadline: Double

  enum CodingKeys: String, CodingKey {
    case provider = "iss"
    case clients = "aud"
    case deadline = "exp"
  }
}

func validateJWT(_ token: String) throws -> Bool {
  let parts = token.components(separatedBy: ".")
  guard parts.count == 3 else { return false }
  let claims = try JSONDecoder().decode(Claims.self, from: bytes(of: parts[1]))
  return claims.provider == "https://id.example.com" && claims.clients.contains("notes-ios")
    && claims.deadline > Date().timeIntervalSince1970
}
