import SwiftUI

struct SwapSettingsView: View {
  @AppStorage("selectedTokenSymbol") private var selectedTokenSymbol = "ETH"
  @AppStorage("requirePasswordForSwap") private var requirePassword = true
  @AppStorage("passwordAttempts") private var passwordAttempts = 0

  var body: some View {
    Form {
      Picker("Token", selection: $selectedTokenSymbol) {
        ForEach(["ETH", "DAI"], id: \.self) { Text($0) }
      }
      Toggle("Ask for my password", isOn: $requirePassword)
    }
  }
}
