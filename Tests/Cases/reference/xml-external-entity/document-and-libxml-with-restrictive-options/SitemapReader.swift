import Foundation
import libxml2

struct SitemapReader {
  func rootName(at url: URL) async throws -> String? {
    let (data, _) = try await URLSession.shared.data(from: url)
    return try XMLDocument(data: data, options: .nodeLoadExternalEntitiesNever).rootElement()?.name
  }

  func isWellFormed(_ text: String) -> Bool {
    let document = xmlReadMemory(
      text, Int32(text.utf8.count), nil, nil, Int32(XML_PARSE_NONET.rawValue | XML_PARSE_NOBLANKS.rawValue))
    defer { xmlFreeDoc(document) }
    return document != nil
  }
}
