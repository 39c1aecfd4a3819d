import SwiftUI

struct DraftsView: View {
  @State private var draft = ""

  var body: some View {
    TextEditor(text: $draft).onOpenURL { link in
      guard let raw = link.query, let id = UUID(uuidString: raw) else { return }
      let file = URL.documentsDirectory.appendingPathComponent("drafts/\(id.uuidString).txt")
      draft = (try? String(contentsOf: file, encoding: .utf8)) ?? ""
    }
  }
}
