import SwiftUI

struct Inbox: View {
  @State private var filter: NSPredicate?
  var body: some View {
    Text("Inbox").onOpenURL { url in
      let clause = url.lastPathComponent == "unread" ? "seen == NO" : "seen == YES"
      let year = Int(url.fragment ?? "") ?? 2024
      filter = NSPredicate(format: "\(clause) AND year == \(year)")
    }
  }
}
