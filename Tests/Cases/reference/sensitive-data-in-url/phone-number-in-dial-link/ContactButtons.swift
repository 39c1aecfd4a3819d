import SwiftUI

struct ContactButtons: View {
  @Environment(\.openURL) private var openURL
  let phoneNumber: String
  let emailAddress: String

  var body: some View {
    Button("Call") { URL(string: "tel:\(phoneNumber)").map { openURL($0) } }
    Button("Write") { URL(string: "mailto:" + emailAddress).map { openURL($0) } }
  }
}
