import JWTDecode
import SwiftUI

struct Header: View {
  let idToken: String

  var body: some View {
    if let jwt = try? decode(jwt: idToken) {
      if let picture = jwt["picture"].string { AsyncImage(url: URL(string: picture)) }
      Text(jwt["locale"].string == "pt" ? "Olá" : "Hello")
      Text((jwt["roles"].array ?? []).joined(separator: ", "))
    }
  }
}
