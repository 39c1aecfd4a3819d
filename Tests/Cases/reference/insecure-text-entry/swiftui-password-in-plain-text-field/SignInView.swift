import SwiftUI

struct SignInView: View {
  @State private var email = ""
  @State private var password = ""
  let submit: (String, String) -> Void

  var body: some View {
    Form {
      TextField("Email", text: $email)
      TextField("Password", text: $password)  // expect: insecure-text-entry
        .textInputAutocapitalization(.never)
      Button("Sign in") { submit(email, password) }
    }
  }
}
