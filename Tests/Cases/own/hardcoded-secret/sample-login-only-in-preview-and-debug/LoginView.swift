import SwiftUI

struct LoginView: View {
  @State var password = ""

  var body: some View {
    SecureField("Password", text: $password).onAppear {
      #if DEBUG
        password = "Fk3!not-Real-92xQ"
      #endif
    }
  }
}

#Preview {
  LoginView(password: "Fk3!not-Real-92xQ")
}
