import SwiftUI

@Observable
final class Orders {
  var path: [String] = []
  var detail = Data()

  func show(_ link: URL) async throws {
    path.removeAll()
    path.append(link.lastPathComponent)
    var request = URLRequest(url: URL(string: "https://api.example.com/payments/\(link.lastPathComponent)")!)
    request.httpMethod = "GET"
    detail = try await URLSession.shared.data(for: request).0
  }
}

struct OrdersView: View {
  @State private var orders = Orders()

  var body: some View {
    NavigationStack(path: $orders.path) { Text("Orders") }
      .onOpenURL { link in Task { try await orders.show(link) } }
  }
}
