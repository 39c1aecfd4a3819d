import SwiftUI

struct AccountView: View {
  var body: some View {
    Text("Account").onOpenURL { link in
      Task { try await follow(link) }
    }
  }

  @MainActor
  private func follow(_ link: URL) async throws {
    guard let text = link.query?.removingPercentEncoding, let next = URL(string: text) else { return }
    try Outbound.require(next)
    await UIApplication.shared.open(next)
  }
}
