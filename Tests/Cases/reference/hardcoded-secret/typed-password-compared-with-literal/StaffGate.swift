import SwiftUI

struct StaffGate: View {
  @State private var password = ""
  @Binding var isAdministrator: Bool

  var body: some View {
    SecureField("Staff password", text: $password).onSubmit {
      if password == "Harbor#7719-staff" {  // expect: hardcoded-secret
        isAdministrator = true
      }
    }
  }
}
