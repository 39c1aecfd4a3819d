import SwiftUI

struct Shielded: ViewModifier {
  @Environment(\.scenePhase) private var phase

  func body(content: Content) -> some View {
    content.overlay {
      if phase != .active { Color.black.ignoresSafeArea() }
    }
  }
}

@main
struct WalletApp: App {
  @State private var words: [String] = []

  var body: some Scene {
    WindowGroup { BackupView(recoveryPhrase: words).modifier(Shielded()) }
  }
}
