import GRDB
import SwiftUI

struct RenameView: View {
  let queue: DatabaseQueue
  @State private var title = ""

  var body: some View {
    TextField("Title", text: $title).onSubmit {
      try? queue.write { db in try db.execute(literal: "UPDATE list SET title = \(title) WHERE id = 1") }
    }
  }
}
