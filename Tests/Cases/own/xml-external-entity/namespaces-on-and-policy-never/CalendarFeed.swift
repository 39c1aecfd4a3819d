import Foundation

final class CalendarFeed: NSObject, XMLParserDelegate {
  func load(_ url: URL) async throws {
    let parser = XMLParser(data: try await URLSession.shared.data(from: url).0)
    parser.shouldProcessNamespaces = true
    parser.shouldReportNamespacePrefixes = true
    parser.externalEntityResolvingPolicy = .never
    parser.delegate = self
    parser.parse()
  }
}
