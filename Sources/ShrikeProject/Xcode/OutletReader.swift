import Foundation
import ShrikeModel

#if canImport(FoundationXML)
  import FoundationXML
#endif

/// Finds the outlets to text fields in a storyboard or xib.
final class OutletReader: NSObject, XMLParserDelegate {
  private struct Field {
    let className: String?
    var isSecure: Bool
    var learnsText: Bool = true

  }

  private static let fieldElements: Set<String> = ["textField", "secureTextField", "textView"]

  /// By id.
  private var fields: [String: Field] = [:]
  private var currentField: String?
  /// The custom class of each element that is open.
  private var openClasses: [String?] = []
  private var connections: [(className: String, property: String, destination: String)] = []

  /// The outlets in the order of the file.
  static func outlets(path: String, file: [UInt8]) throws(ReadError) -> [Outlet] {
    let text = SourceText(file)
    guard !file.isEmpty else { throw ReadError("the file is empty") }
    guard text.isOpaque || ["extField", "<textView"].contains(where: { text.bytes[...].firstOffset(of: $0) != nil })
    else { return [] }
    let reader = OutletReader()
    let parser = XMLParser(data: withoutSuppressions(text))
    parser.delegate = reader
    // On Linux, `parse` returns true after most errors.
    guard parser.parse(), parser.parserError == nil, reader.openClasses.isEmpty else {
      throw ReadError("not well-formed XML", line: parser.lineNumber)
    }
    let tags: [String: Range<Int>] = reader.connections.isEmpty ? [:] : openingTags(in: text.bytes)
    return reader.connections.compactMap { connection in
      guard let field = reader.fields[connection.destination] else { return nil }
      let tag: Range<Int> = tags[connection.destination] ?? 0..<0
      return Outlet(
        className: connection.className, property: connection.property, isSecureTextEntry: field.isSecure,
        span: Span(path: path, start: tag.lowerBound, end: tag.upperBound), fieldClassName: field.className,
        learnsText: field.learnsText && !field.isSecure)
    }
  }

  func parser(
    _ parser: XMLParser, didStartElement name: String, namespaceURI: String?, qualifiedName: String?,
    attributes: [String: String]
  ) {
    if Self.fieldElements.contains(name), let id = attributes["id"] {
      currentField = id
      fields[id] = Field(
        className: attributes["customClass"], isSecure: name == "secureTextField",
        learnsText: attributes["editable"] != "NO" && attributes["enabled"] != "NO"
          && attributes["userInteractionEnabled"] != "NO")
    } else if let currentField, Self.masksText(name, attributes) {
      fields[currentField]?.isSecure = true
    } else if let currentField, name == "textInputTraits" {
      let isPad: Bool = attributes["keyboardType"]?.lowercased().hasSuffix("pad") == true
      if isPad || attributes["autocorrectionType"] == "no" { fields[currentField]?.learnsText = false }
    } else if name == "outlet", case let owner?? = openClasses.dropLast().last, let property = attributes["property"],
      let destination = attributes["destination"]
    {
      connections.append((owner, property, destination))
    }
    openClasses.append(attributes["customClass"])
  }

  func parser(_ parser: XMLParser, didEndElement name: String, namespaceURI: String?, qualifiedName: String?) {
    _ = openClasses.popLast()
    if Self.fieldElements.contains(name) { currentField = nil }
  }

  private static func masksText(_ element: String, _ attributes: [String: String]) -> Bool {
    switch element {
    case "textInputTraits": attributes["secureTextEntry"] == "YES"
    case "textFieldCell": attributes["customClass"] == "NSSecureTextFieldCell"
    case "userDefinedRuntimeAttribute":
      attributes["value"] == "YES" && ["secureTextEntry", "isSecureTextEntry"].contains(attributes["keyPath"])
    default: false
    }
  }

  /// A suppression's reason follows `--`, which `XMLParser` refuses within a comment.
  private static func withoutSuppressions(_ text: SourceText) -> Data {
    var data: Data = text.data
    guard !text.isOpaque, text.bytes[...].firstOffset(of: "shrike:") != nil else { return data }
    for piece in Lexer.pieces(of: text.bytes[...]) where piece.kind == .comment {
      for offset in piece.range where data[offset] != .newline { data[offset] = .space }
    }
    return data
  }

  /// The opening tag of each text field, by its id. `XMLParser` gives no offsets.
  private static func openingTags(in bytes: [UInt8]) -> [String: Range<Int>] {
    var tags: [String: Range<Int>] = [:]
    let names: [[UInt8]] = fieldElements.map { Array($0.utf8) }
    let idAttribute: Regex<(Substring, Substring)> = #/\sid\s*=\s*["']([^"']*)/#
    for piece in bytes.split(separator: UInt8(ascii: "<"))
    where names.contains(where: piece.starts) {
      guard let id = piece.text.firstMatch(of: idAttribute)?.1 else { continue }
      tags[String(id)] = max(piece.startIndex - 1, 0)..<piece.trimmed.endIndex
    }
    return tags
  }
}
