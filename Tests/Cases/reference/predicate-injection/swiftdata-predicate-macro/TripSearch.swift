import SwiftData
import SwiftUI

@Model final class Trip {
  var name: String
  init(name: String) { self.name = name }
}

struct TripSearch: View {
  @Environment(\.modelContext) private var context
  @State private var text = ""
  @State private var trips: [Trip] = []

  var body: some View {
    TextField("Destination", text: $text).onSubmit {
      let term = text
      let predicate = #Predicate<Trip> { $0.name.contains(term) }
      trips = (try? context.fetch(FetchDescriptor(predicate: predicate))) ?? []
    }
  }
}
