import SwiftUI

struct WineList: View {
  let cellar: Cellar
  @State private var query = ""
  @State private var names: [String] = []

  var body: some View {
    List(names, id: \.self) { Text($0) }
      .searchable(text: $query)
      .onSubmit(of: .search) { names = cellar.wines(from: query) }
  }
}
