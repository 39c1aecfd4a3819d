import Combine
import SwiftUI

final class Presence: ObservableObject {
  @Published var isAway = false

  init() {
    let center = NotificationCenter.default
    center.publisher(for: UIApplication.willResignActiveNotification).map { _ in true }
      .merge(with: center.publisher(for: UIApplication.didBecomeActiveNotification).map { _ in false })
      .assign(to: &$isAway)
  }
}

@main
struct BankApp: App {
  @StateObject private var presence = Presence()

  var body: some Scene {
    WindowGroup {
      ZStack {
        BalanceView(accountBalance: 0)
        if presence.isAway { Color.black.ignoresSafeArea() }
      }
    }
  }
}
