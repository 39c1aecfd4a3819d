import SwiftUI

final class Approvals: ObservableObject {
  @Published var pending: String?

  func handle(_ link: URL) { pending = link.lastPathComponent }
  func approvePending() { Backend.shared.approveRequest(id: pending) }
}

struct ApprovalsView: View {
  @StateObject private var model = Approvals()

  var body: some View {
    VStack {
      if let id = model.pending {
        Button("Approve request \(id)", action: model.approvePending)
      }
    }
    .onOpenURL { model.handle($0) }
  }
}
