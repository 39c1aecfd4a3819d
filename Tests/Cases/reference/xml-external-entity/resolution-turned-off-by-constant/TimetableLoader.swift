import Foundation

final class TimetableLoader: NSObject, XMLParserDelegate {
  func load(_ url: URL) {
    URLSession.shared.dataTask(with: url) { data, _, _ in
      let parser = XMLParser(data: data ?? Data())
      parser.shouldResolveExternalEntities = ParserPolicy.resolvesEntities
      parser.externalEntityResolvingPolicy = .never
      parser.delegate = self
      parser.parse()
    }.resume()
  }
}
