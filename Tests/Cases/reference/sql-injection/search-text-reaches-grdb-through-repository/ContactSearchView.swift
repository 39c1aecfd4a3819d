import SwiftUI

struct ContactSearchView: View {
  let repository: ContactRepository
  @State private var query = ""
  @State private var names: [String] = []

  var body: some View {
    VStack {
      TextField("Search", text: $query)
      Button("Find") {
        Task { names = try await repository.names(matching: query) }
      }
      List(names, id: \.self) { Text($0) }
    }
  }
}
