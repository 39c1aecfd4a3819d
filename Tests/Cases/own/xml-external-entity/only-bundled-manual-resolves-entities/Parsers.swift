import Foundation

final class Parsers: NSObject, XMLParserDelegate {
  func readManual() {
    guard let file = Bundle.main.url(forResource: "manual", withExtension: "xml"),
      let parser = XMLParser(contentsOf: file)
    else { return }
    parser.shouldResolveExternalEntities = true
    parser.parse()
  }

  func readFeed(at address: URL) async throws {
    let parser = XMLParser(data: try await URLSession.shared.data(from: address).0)
    parser.delegate = self
    parser.parse()
  }
}
