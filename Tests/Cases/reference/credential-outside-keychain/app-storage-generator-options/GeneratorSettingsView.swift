import SwiftUI

struct GeneratorSettingsView: View {
  @AppStorage("passwordLength") private var passwordLength = 20
  @AppStorage("showPassword") private var showPassword = false
  @State private var password = ""

  var body: some View {
    Form {
      Stepper("Length: \(passwordLength)", value: $passwordLength, in: 12...64)
      Toggle("Reveal while typing", isOn: $showPassword)
      SecureField("Password", text: $password)
    }
  }
}
