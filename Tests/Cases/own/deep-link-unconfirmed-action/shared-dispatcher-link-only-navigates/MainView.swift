import SwiftUI

struct MainView: View {
  @ObservedObject var store: AppStore

  var body: some View {
    Button("Sign out") { store.send(.signOut) }
      .onOpenURL { store.send(.showTab($0.host ?? "home")) }
  }
}
