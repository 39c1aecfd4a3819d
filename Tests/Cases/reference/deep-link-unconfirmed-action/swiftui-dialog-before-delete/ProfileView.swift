import SwiftUI

protocol AccountAPI {
  func deleteAccount() async throws
}

struct ProfileView: View {
  let api: AccountAPI
  @State private var asking = false

  var body: some View {
    Text("Profile")
      .onOpenURL { asking = $0.path == "/account/close" }
      .confirmationDialog("Close your account for good?", isPresented: $asking) {
        Button("Close account", role: .destructive) {
          Task { try await api.deleteAccount() }
        }
      }
  }
}
