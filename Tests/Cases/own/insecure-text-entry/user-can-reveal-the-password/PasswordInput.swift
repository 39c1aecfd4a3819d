import SwiftUI

struct PasswordInput: View {
  @Binding var password: String
  @State private var isRevealed = false

  var body: some View {
    if isRevealed {
      TextField("Password", text: $password)
    } else {
      SecureField("Password", text: $password)
    }
    Toggle("Show", isOn: $isRevealed)
  }
}
