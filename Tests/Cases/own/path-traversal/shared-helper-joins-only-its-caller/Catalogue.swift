import Foundation

struct Item: Decodable {
  let label: String
}

final class Catalogue {
  var heading = ""

  func refresh(_ url: URL) async throws {
    let (body, _) = try await URLSession.shared.data(from: url)
    heading = tidy(try JSONDecoder().decode(Item.self, from: body).label)
    try body.write(to: URL.cachesDirectory.appendingPathComponent(tidy("Catalogue.json")))
  }

  private func tidy(_ text: String) -> String { text.lowercased() }
}
