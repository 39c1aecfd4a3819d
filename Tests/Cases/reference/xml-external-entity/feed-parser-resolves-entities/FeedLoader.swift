import Foundation

final class FeedLoader: NSObject, XMLParserDelegate {
  func load(_ feed: URL) async throws -> Bool {
    let (data, _) = try await URLSession.shared.data(from: feed)
    let parser = XMLParser(data: data)
    parser.delegate = self
    parser.shouldResolveExternalEntities = true  // expect: xml-external-entity
    return parser.parse()
  }
}
