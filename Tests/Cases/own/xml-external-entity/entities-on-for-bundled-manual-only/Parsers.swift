import Foundation

struct Parsers {
  func manual() -> Bool {
    guard let file = Bundle.main.url(forResource: "manual", withExtension: "xml"),
      let parser = XMLParser(contentsOf: file)
    else { return false }
    parser.shouldResolveExternalEntities = true
    return parser.parse()
  }

  func news(from url: URL) async throws -> Bool {
    XMLParser(data: try await URLSession.shared.data(from: url).0).parse()
  }
}
