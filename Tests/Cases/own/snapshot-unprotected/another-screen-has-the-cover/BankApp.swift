import SwiftUI

@main
struct BankApp: App {
  var body: some Scene {
    WindowGroup {
      TabView {
        SummaryView(balance: 0)
        CardView(cardNumber: CardStore.number)
      }
    }
  }
}

struct SummaryView: View {
  @Environment(\.scenePhase) private var phase
  let balance: Decimal

  var body: some View {
    Text(balance, format: .currency(code: "USD")).blur(radius: phase == .active ? 0 : 20)
  }
}
