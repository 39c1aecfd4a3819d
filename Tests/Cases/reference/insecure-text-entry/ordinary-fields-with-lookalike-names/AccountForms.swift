import SwiftUI

struct ForgotPasswordView: View {
  @State private var passwordResetEmail = ""

  var body: some View {
    TextField("Email for the password reset link", text: $passwordResetEmail)
  }
}

struct MapPinEditor: View {
  @State private var pinTitle = ""
  @State private var shippingNote = ""

  var body: some View {
    TextField("Name this pin", text: $pinTitle)
    TextField("Shipping note", text: $shippingNote)
  }
}
