import ShrikeModel

extension Guide {
  /// The guide to `xml-external-entity`.
  static let xmlExternalEntity: Guide = Guide(
    id: "xml-external-entity",
    title: "Untrusted XML may load external entities",
    severity: .high,
    cwe: 611,
    masvs: "MASVS-CODE-4",
    maswe: "MASWE-0050",
    what: """
      XML from an untrusted source is parsed with external entities turned on, in Foundation, libxml2 or a library \
      over them.
      """,
    why: """
      An entity can name a local file or a network address. The parser then copies the app's files into the document, \
      or makes requests for the document's author.
      """,
    remedy: """
      Leave `shouldResolveExternalEntities` off. With libxml2, leave out `XML_PARSE_NOENT` and `XML_PARSE_DTDLOAD`.
      """,
    incorrect: Example(
      fileName: "Feed.swift",
      text: """
        import Foundation

        func parseFeed(at url: URL, delegate: XMLParserDelegate) async throws -> Bool {
          let (reply, _) = try await URLSession.shared.data(from: url)
          let parser = XMLParser(data: reply)
          parser.delegate = delegate
          parser.shouldResolveExternalEntities = true
          return parser.parse()
        }
        """),
    correct: Example(
      fileName: "Feed.swift",
      text: """
        import Foundation

        func parseFeed(at url: URL, delegate: XMLParserDelegate) async throws -> Bool {
          let (reply, _) = try await URLSession.shared.data(from: url)
          let parser = XMLParser(data: reply)
          parser.delegate = delegate
          return parser.parse()
        }
        """),
    limits: [
      "Internal entities that expand to exhaust memory are not reported."
    ]
  )
}
