import UIKit

func parse(_ data: Data, entities: Bool = false) -> Bool {
  let parser = XMLParser(data: data)
  parser.shouldResolveExternalEntities = entities
  return parser.parse()
}
func clipboardIsXML() -> Bool { parse(Data((UIPasteboard.general.string ?? "").utf8)) }
