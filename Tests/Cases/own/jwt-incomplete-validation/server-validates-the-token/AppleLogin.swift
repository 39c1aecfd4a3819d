import Foundation
import JWTDecode

final class AppleLogin {
  var suggestedEmail: String?

  func validateIdentityToken(_ token: String) async throws -> Bool {
    suggestedEmail = (try? decode(jwt: token))?["email"].string
    var request = URLRequest(url: URL(string: "https://api.example.com/sessions")!)
    request.httpMethod = "POST"
    request.httpBody = Data(token.utf8)
    let (_, reply) = try await URLSession.shared.data(for: request)
    return (reply as? HTTPURLResponse)?.statusCode == 201
  }
}
