import SwiftUI

struct SeedView: View {
  let seedPhrase: String

  var body: some View { Text(seedPhrase) }
}

@main
struct WalletApp: App {
  @Environment(\.scenePhase) private var phase
  @State private var away = false
  @State private var words = ""

  var body: some Scene {
    WindowGroup {
      ZStack {
        SeedView(seedPhrase: words)
        if away { Color.black.ignoresSafeArea() }
      }
    }
    .onChange(of: phase) { _, new in away = new != .active }
  }
}
