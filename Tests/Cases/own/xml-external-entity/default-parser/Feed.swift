import Foundation

func isFeed(_ url: URL) async throws -> Bool {
  let parser = XMLParser(data: try await URLSession.shared.data(from: url).0)
  parser.shouldProcessNamespaces = true
  return parser.parse()
}
