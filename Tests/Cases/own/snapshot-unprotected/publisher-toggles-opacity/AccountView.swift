import SwiftUI

struct AccountView: View {
  let accountBalance: Decimal
  @State private var concealed = false
  private let center = NotificationCenter.default

  var body: some View {
    Text(accountBalance, format: .currency(code: "EUR"))
      .opacity(concealed ? 0 : 1)
      .onReceive(center.publisher(for: UIApplication.willResignActiveNotification)) { _ in
        concealed = true
      }
      .onReceive(center.publisher(for: UIApplication.didBecomeActiveNotification)) { _ in
        concealed = false
      }
  }
}
