import SwiftUI

struct SafetyTipsView: View {
  private let recoveryPhraseHint = "Write your recovery phrase on paper and keep it offline."

  var body: some View {
    List {
      Text("We will never ask for your card number or a one-time code.")
      Text(recoveryPhraseHint)
      Link("How your balance is protected", destination: URL(string: "https://example.com/safety")!)
    }
  }
}
