import SwiftUI

struct TaxProfileView: View {
  @AppStorage("filingYear") private var filingYear = 2025
  @AppStorage("ssn") private var socialSecurityNumber = ""  // expect: sensitive-cleartext-storage

  var body: some View {
    Form {
      Stepper("Year \(filingYear)", value: $filingYear)
      SecureField("Social security number", text: $socialSecurityNumber)
    }
  }
}
