import SwiftUI

struct RevealableField: View {
  @Binding var password: String
  @State private var isVisible = false

  var body: some View {
    HStack {
      if isVisible {
        TextField("Password", text: $password)
      } else {
        SecureField("Password", text: $password)
      }
      Button(isVisible ? "Hide" : "Show") { isVisible.toggle() }
    }
  }
}
