import Foundation
import JWTDecode

struct Membership: Decodable {
  let role: String
}

final class Account {
  var greeting = ""
  var canModerate = false

  func load(idToken: String) async throws {
    let jwt = try decode(jwt: idToken)
    greeting = "Hello, \(jwt["given_name"].string ?? "there")"
    let (body, _) = try await URLSession.shared.data(from: URL(string: "https://api.example.com/me/membership")!)
    if try JSONDecoder().decode(Membership.self, from: body).role == "moderator" { canModerate = true }
  }
}
