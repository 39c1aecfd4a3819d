import Foundation

/// An incoming link with an allowed origin, and typed access to its query parameters.
///
/// Anyone can send a link. Its strings remain untrusted, and what it asks for belongs in a ``SensitiveAction``.
public struct DeepLink: Sendable {
  /// The host in lower case. With a custom scheme it usually names the route.
  public let host: String
  /// The decoded path components. Empty ones are left out. None is `.` or `..`, or holds a slash or a control character.
  public let pathComponents: [String]
  private let parameters: [URLQueryItem]

  /// Reads `url`, or throws a ``LinkError`` if `allowList` refuses it or its path has a component of those kinds.
  public init(_ url: URL, allowedBy allowList: URLAllowList) throws {
    guard let parts = URLComponents(url: try allowList.validate(url), resolvingAgainstBaseURL: false) else {
      throw LinkError.malformedURL
    }
    host = parts.host ?? ""
    parameters = parts.percentEncodedQueryItems ?? []
    pathComponents = try parts.percentEncodedPath.split(separator: "/").map { (encoded: Substring) in
      guard let component: String = encoded.removingPercentEncoding, RelativePath.isPlainName(component) else {
        throw LinkError.malformedURL
      }
      return component
    }
  }

  /// Whether the link has a parameter of this name.
  public func contains(_ name: String) -> Bool { !items(named: name).isEmpty }

  /// Returns a parameter's decoded text, which is still untrusted. A `+` stays a plus sign.
  public func string(_ name: String) throws -> String {
    let found: [URLQueryItem] = items(named: name)
    guard let item: URLQueryItem = found.first else { throw LinkError.missingParameter(name) }
    guard found.count == 1 else { throw LinkError.repeatedParameter(name) }
    guard let text: String = (item.value ?? "").removingPercentEncoding else { throw LinkError.invalidParameter(name) }
    return text
  }

  /// Returns a whole number within `range`.
  public func integer(_ name: String, in range: ClosedRange<Int> = 0...Int.max) throws -> Int {
    try value(name) { text in Int(text).flatMap { range.contains($0) ? $0 : nil } }
  }

  /// Returns an exact amount that is written as at most 30 digits with an optional point, and so is not negative.
  public func decimal(_ name: String) throws -> Decimal {
    try value(name) { (text: String) -> Decimal? in
      // `Decimal(string:)` alone reads "12abc" as 12, and rounds long numbers.
      let groups: [[UInt8]] = text.utf8.split(separator: UInt8(ascii: "."), omittingEmptySubsequences: false)
        .map { Array($0) }
      guard groups.count <= 2, groups.joined().count <= 30,
        groups.allSatisfy({ !$0.isEmpty && $0.allSatisfy(\.isASCIIDigit) })
      else { return nil }
      return Decimal(string: text, locale: Locale(identifier: "en_US_POSIX"))
    }
  }

  /// Returns a UUID.
  public func uuid(_ name: String) throws -> UUID { try value(name) { UUID(uuidString: $0) } }

  /// Returns the case of an enumeration that has the parameter as its raw value.
  public func choice<Choice: RawRepresentable & CaseIterable>(
    _ name: String, of type: Choice.Type = Choice.self
  ) throws -> Choice where Choice.RawValue == String {
    try value(name) { text in Choice.allCases.first { $0.rawValue == text } }
  }

  /// Returns a URL, such as a page to open, whose own origin is on `allowList`.
  public func url(_ name: String, allowedBy allowList: URLAllowList) throws -> URL {
    try allowList.validate(string(name))
  }

  private func items(named name: String) -> [URLQueryItem] {
    parameters.filter { $0.name.removingPercentEncoding == name }
  }

  private func value<Value>(_ name: String, parse: (String) -> Value?) throws -> Value {
    guard let parsed: Value = parse(try string(name)) else { throw LinkError.invalidParameter(name) }
    return parsed
  }
}
