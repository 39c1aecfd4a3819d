import SwiftUI

final class Wallet: ObservableObject {
  @Published var recoveryPhrase: [String] = []
}

@main
struct WalletApp: App {
  @StateObject private var wallet = Wallet()

  var body: some Scene {
    WindowGroup { BackupView(wallet: wallet) }
  }
}
