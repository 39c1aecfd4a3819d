import JWTDecode
import SwiftUI

struct AccountHeader: View {
  let idToken: String

  var body: some View {
    let jwt = try? decode(jwt: idToken)
    VStack {
      Text(jwt?["email"].string ?? "")
      if let role = jwt?["role"].string {
        Text("Signed in as \(role.capitalized)").font(.caption)
      }
    }
  }
}
