import AEXML
import Foundation

func route(at url: URL) async throws -> AEXMLDocument {
  var options = AEXMLOptions()
  options.parserSettings.shouldTrimWhitespace = true
  options.parserSettings.shouldResolveExternalEntities = false
  return try AEXMLDocument(xml: try await URLSession.shared.data(from: url).0, options: options)
}
