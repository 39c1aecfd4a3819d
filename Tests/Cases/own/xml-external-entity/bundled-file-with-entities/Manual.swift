import Foundation

func loadManual(delegate: XMLParserDelegate) {
  guard let url = Bundle.main.url(forResource: "manual", withExtension: "xml"),
    let parser = XMLParser(contentsOf: url)
  else { return }
  parser.delegate = delegate
  parser.shouldResolveExternalEntities = true
  parser.parse()
}
