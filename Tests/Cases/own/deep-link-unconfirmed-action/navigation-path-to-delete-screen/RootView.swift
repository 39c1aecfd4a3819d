import SwiftUI

enum Screen: Hashable {
  case deleteAccount
  case transfer(payee: String)
}

struct RootView: View {
  let account: AccountStore
  @State private var path: [Screen] = []

  var body: some View {
    NavigationStack(path: $path) {
      Text("Home").navigationDestination(for: Screen.self) { screen in
        switch screen {
        case .deleteAccount: Button("Delete my account", role: .destructive) { account.deleteAccount() }
        case .transfer(let payee): Button("Send to \(payee)") { account.transfer(to: payee) }
        }
      }
    }
    .onOpenURL { link in
      path.removeAll()
      path.append(link.host == "leave" ? .deleteAccount : .transfer(payee: link.lastPathComponent))
    }
  }
}
