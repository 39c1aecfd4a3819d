import Foundation
import JWTDecode

struct Profile: Decodable {
  let role: String
}

func isAdmin(idToken: String, base: URL) async throws -> Bool {
  let subject = try decode(jwt: idToken).subject ?? ""
  print("Loading profile of", subject)
  let (data, _) = try await URLSession.shared.data(from: base.appending(path: "me"))
  return try JSONDecoder().decode(Profile.self, from: data).role == "admin"
}
