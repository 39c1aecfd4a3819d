import Foundation

final class CalendarReader: NSObject, XMLParserDelegate {
  func load(_ request: URLRequest) {
    URLSession.shared.dataTask(with: request) { body, _, _ in
      let parser = XMLParser(data: body ?? Data())
      parser.shouldProcessNamespaces = true
      parser.shouldReportNamespacePrefixes = true
      parser.externalEntityResolvingPolicy = .never
      parser.delegate = self
      parser.parse()
    }.resume()
  }
}
