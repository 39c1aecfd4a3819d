import SwiftUI

struct ReceiptsView: View {
  @State private var text = ""
  private let archive = ReceiptArchive()

  var body: some View {
    Text(text).onOpenURL { link in
      guard link.scheme == "receipts" else { return }
      text = archive[link.lastPathComponent] ?? ""
    }
  }
}
