import Foundation

struct Layout: Codable {
  var columnWidths: [Double]
  var showsLegend: Bool
}

final class Chart {
  var medicalRecord = Data()
  var layout = Layout(columnWidths: [], showsLegend: true)

  func saveLayout() throws {
    try JSONEncoder().encode(layout).write(to: .applicationSupportDirectory.appending(path: "layout.json"))
  }
}
