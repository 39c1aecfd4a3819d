import libxml2

enum Markup {
  static func isWellFormed(_ text: String) -> Bool {
    let document = xmlReadMemory(  // expect: xml-external-entity
      text, Int32(text.utf8.count), nil, nil, Int32(XML_PARSE_NOENT.rawValue | XML_PARSE_DTDLOAD.rawValue))
    defer { xmlFreeDoc(document) }
    return document != nil
  }
}
