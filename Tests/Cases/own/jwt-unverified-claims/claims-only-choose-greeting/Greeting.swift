import JWTDecode
import SwiftUI

struct Greeting: View {
  let idToken: String

  var body: some View {
    let jwt = try? decode(jwt: idToken)
    if let name = jwt?["given_name"].string {
      Text(jwt?["locale"].string == "pt" ? "Olá, \(name)" : "Hello, \(name)")
    }
    Text("Plan: \(jwt?["plan"].string ?? "free")")
  }
}
