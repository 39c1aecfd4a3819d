import Foundation

enum SingleSignOn {
  static let clientID = "example-ios"

  static func validateIDToken(_ token: String) -> Bool {  // expect: jwt-incomplete-validation
    guard let data = token.jwtPayload,
      let claims = try? JSONSerialization.jsonObject(with: data) as? [String: Any],
      let expiry = claims["exp"] as? Double
    else { return false }
    let audiences = claims["aud"] as? [String] ?? [claims["aud"] as? String ?? ""]
    return audiences.contains(clientID) && Date(timeIntervalSince1970: expiry) > Date()
  }
}
