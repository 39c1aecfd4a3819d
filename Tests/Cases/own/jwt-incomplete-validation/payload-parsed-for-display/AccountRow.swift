import SwiftUI

func payload(ofJWT token: String) -> [String: Any]? {
  let parts = token.components(separatedBy: ".")
  guard parts.count == 3 else { return nil }
  return try? JSONSerialization.jsonObject(with: bytes(of: parts[1])) as? [String: Any]
}

struct AccountRow: View {
  let idToken: String

  var body: some View {
    Text(payload(ofJWT: idToken)?["email"] as? String ?? "")
  }
}
