import SQLite
import SwiftUI

struct ListView: SwiftUI.View {
  let connection: Connection
  private let columns = ["newest": "created DESC", "name": "title ASC"]

  var body: some SwiftUI.View {
    Text("Books").onOpenURL { link in
      let order = columns[link.lastPathComponent] ?? "id"
      _ = try? connection.prepare("SELECT * FROM book WHERE shelf = ? ORDER BY \(order)", link.fragment)
    }
  }
}
