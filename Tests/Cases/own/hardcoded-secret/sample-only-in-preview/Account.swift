import SwiftUI

struct AccountView: View {
  let accessToken: String
  var body: some View { Text(accessToken.isEmpty ? "Signed out" : "Signed in") }
}
#Preview { AccountView(accessToken: "f9Lq2Zx6Cv1Bn8Mk3Jh7Td5W") }
