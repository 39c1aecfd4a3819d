import SwiftUI

struct HoldingsView: View {
  @State private var walletBalance = Decimal.zero

  var body: some View {
    Text(walletBalance, format: .currency(code: "USD"))
  }
}
