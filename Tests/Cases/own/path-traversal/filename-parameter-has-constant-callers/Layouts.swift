import Foundation

struct Layouts {
  func grid() throws -> Data { try load(filename: "grid.json") }
  func list() throws -> Data { try load(filename: "list.json") }

  private func load(filename: String) throws -> Data {
    try Data(contentsOf: URL.applicationSupportDirectory.appendingPathComponent(filename))
  }
}
