import CloudKit
import SwiftUI

struct SharedListView: View {
  var body: some View {
    Text("Lists").onOpenURL { link in
      let format = "inviteCode == \"\(link.lastPathComponent)\""
      let query = CKQuery(  // expect: predicate-injection
        recordType: "List", predicate: NSPredicate(format: format, argumentArray: nil))
      Task {
        _ = try await CKContainer.default().publicCloudDatabase.records(matching: query)
      }
    }
  }
}
