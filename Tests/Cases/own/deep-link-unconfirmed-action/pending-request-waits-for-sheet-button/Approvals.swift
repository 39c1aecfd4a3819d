import SwiftUI

protocol Authorizer {
  func approveTransaction(id: String)
}

struct PendingApproval: Identifiable {
  let id: String
}

struct ApprovalsView: View {
  let authorizer: Authorizer
  @State private var pending: PendingApproval?

  var body: some View {
    Text("Approvals")
      .onOpenURL { pending = PendingApproval(id: $0.lastPathComponent) }
      .sheet(item: $pending) { request in
        ReviewSheet(reference: request.id) { authorizer.approveTransaction(id: request.id) }
      }
  }
}

struct ReviewSheet: View {
  let reference: String
  let onAccept: () -> Void

  var body: some View {
    Text("Approve transaction \(reference)?")
    Button("Approve", action: onAccept)
  }
}
