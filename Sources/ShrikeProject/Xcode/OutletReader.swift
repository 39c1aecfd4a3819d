import ShrikeModel

/// Finds the outlets to text fields in a storyboard or xib.
package enum OutletReader {
  private struct Field {
    let span: Span
    let className: String?
    var isSecure: Bool
  }

  /// The outlets in the order of the file.
  package static func outlets(path: String, file: [UInt8]) throws(ReadError) -> [Outlet] {
    let bytes: [UInt8] = SourceText(file).bytes
    guard bytes[...].firstOffset(of: "extField") != nil else { return [] }
    var scanner: XMLScanner = XMLScanner(bytes)
    var open: [XMLScanner.Tag] = []
    var fields: [String: Field] = [:]
    var currentField: String?
    var connections: [(className: String, property: String, destination: String)] = []
    while let token = try scanner.next() {
      guard case .tag(let tag) = token else { continue }
      if tag.isNamed("textField") || tag.isNamed("secureTextField") {
        currentField = tag.isClosing || tag.isEmpty ? nil : tag["id"]
        if !tag.isClosing, let id = tag["id"] {
          let span: Span = Span(path: path, start: tag.whole.startIndex, end: tag.whole.endIndex)
          fields[id] = Field(span: span, className: tag["customClass"], isSecure: tag.isNamed("secureTextField"))
        }
      } else if let currentField, masksText(tag) {
        fields[currentField]?.isSecure = true
      } else if tag.isNamed("outlet"), let owner = open.dropLast().last?["customClass"],
        let property = tag["property"], let destination = tag["destination"]
      {
        connections.append((owner, property, destination))
      }
      if tag.isClosing {
        _ = open.popLast()
      } else if !tag.isEmpty {
        open.append(tag)
      }
    }
    guard open.isEmpty else { throw ReadError("the file ends too early", at: bytes.count - 1) }
    return connections.compactMap { connection in
      fields[connection.destination].map { field in
        Outlet(
          className: connection.className, property: connection.property, isSecureTextEntry: field.isSecure,
          span: field.span, fieldClassName: field.className)
      }
    }
  }

  private static func masksText(_ tag: XMLScanner.Tag) -> Bool {
    if tag.isNamed("textInputTraits") { return tag["secureTextEntry"] == "YES" }
    if tag.isNamed("textFieldCell") { return tag["customClass"] == "NSSecureTextFieldCell" }
    return tag.isNamed("userDefinedRuntimeAttribute") && tag["value"] == "YES"
      && ["secureTextEntry", "isSecureTextEntry"].contains(tag["keyPath"])
  }
}
