import Foundation
import SwiftJWT

struct Ticket: Claims {
  let authority: String
  let recipients: [String]
  let deadline: Date

  enum CodingKeys: String, CodingKey {
    case authority = "iss"
    case recipients = "aud"
    case deadline = "exp"
  }
  var isForUs: Bool { authority == "https://id.example.com" && recipients.contains("com.example.gate") }
}

func validateToken(_ token: String, publicKey: Data) throws -> Bool {
  let ticket = try JWT<Ticket>(jwtString: token, verifier: .es256(publicKey: publicKey)).claims
  return ticket.isForUs && ticket.deadline > .now
}
