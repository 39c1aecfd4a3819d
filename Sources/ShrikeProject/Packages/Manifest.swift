/// The calls in a `Package.swift` that declare targets and products. The file is only read, never run.
package struct Manifest {
  /// A token. All kinds of bracket are alike here.
  enum Token: Equatable {
    case word(String)
    /// A string literal; nil if it has an interpolation.
    case string(String?)
    case open
    case close
    case mark(UInt8)
  }

  /// A call such as `.target(name: "Core", path: "Lib")`.
  package struct Call {
    package let callee: String
    let arguments: [String: ArraySlice<Token>]

    /// An argument that is a plain string.
    package func string(_ label: String) -> String? {
      guard let tokens = arguments[label], tokens.count == 1, case .string(let text)? = tokens.first else { return nil }
      return text
    }

    /// The strings anywhere in an argument, but for those that name a package.
    package func strings(_ label: String) -> [String] {
      let tokens: ArraySlice<Token> = arguments[label] ?? []
      return tokens.indices.compactMap { index in
        guard case .string(let text) = tokens[index] else { return nil }
        return tokens[..<index].dropLast().last == .word("package") ? nil : text
      }
    }

    /// Whether an argument has a part that only running the manifest would tell.
    func isComputed(_ label: String) -> Bool {
      let tokens: ArraySlice<Token> = arguments[label] ?? []
      let known: [String] = ["product", "target", "byName", "when", "iOS", "macOS", "tvOS", "watchOS", "visionOS"]
      return tokens.indices.contains { index in
        guard case .word(let word) = tokens[index] else { return tokens[index] == .string(nil) }
        return !known.contains(word) && tokens[(index + 1)...].first != .mark(UInt8(ascii: ":"))
      }
    }
  }

  private static let callees: Set<String> = [
    "target", "executableTarget", "testTarget", "macro", "plugin", "library", "iOSApplication",
  ]

  /// The declaring calls, in order. `.target(name:)` among another target's dependencies is not one of them.
  package private(set) var calls: [Call] = []
  package private(set) var platforms: Set<Platform> = []

  package init(file: [UInt8]) throws(ReadError) {
    let tokens: [Token] = Self.tokens(of: SourceText(file).bytes)
    var index: Int = 0
    while index + 2 < tokens.count {
      defer { index += 1 }
      guard tokens[index] == .mark(UInt8(ascii: ".")), case .word(let name) = tokens[index + 1],
        tokens[index + 2] == .open
      else { continue }
      if let platform = Platform(rawValue: name) { platforms.insert(platform) }
      guard Self.callees.contains(name) else { continue }
      index += 3
      calls.append(Call(callee: name, arguments: Self.arguments(in: tokens, at: &index)))
    }
    guard calls.count <= InputLimits.targets else { throw ReadError.tooManyTargets }
  }

  /// Takes the labelled arguments that start at `index`, which is left at their closing bracket.
  private static func arguments(in tokens: [Token], at index: inout Int) -> [String: ArraySlice<Token>] {
    var arguments: [String: ArraySlice<Token>] = [:]
    var start: Int = index
    var depth: Int = 0
    while index < tokens.count {
      if tokens[index] == .open { depth += 1 }
      if tokens[index] == .close { depth -= 1 }
      if depth < 0 || (depth == 0 && tokens[index] == .mark(UInt8(ascii: ","))) {
        if case .word(let label) = tokens[start] { arguments[label] = tokens[start..<index].dropFirst(2) }
        start = index + 1
      }
      if depth < 0 { break }
      index += 1
    }
    return arguments
  }

  private static func tokens(of bytes: [UInt8]) -> [Token] {
    var tokens: [Token] = []
    var rest: ArraySlice<UInt8> = bytes[...]
    while let byte = rest.first {
      if byte.isWordPart {
        let word: ArraySlice<UInt8> = rest.prefix { $0.isWordPart }
        tokens.append(.word(word.text))
        rest = rest[word.endIndex...]
      } else if rest.starts(with: "//".utf8) {
        rest = rest.drop { $0 != .newline }
      } else if rest.starts(with: "/*".utf8) {
        rest = rest[(rest.firstOffset(of: "*/") ?? rest.endIndex)...].dropFirst(2)
      } else if byte == UInt8(ascii: "\"") {
        var end: Int = rest.startIndex + 1
        while end < rest.endIndex, rest[end] != byte, rest[end] != .newline {
          end += rest[end] == UInt8(ascii: "\\") ? 2 : 1
        }
        let text: ArraySlice<UInt8> = rest[(rest.startIndex + 1)..<min(end, rest.endIndex)]
        tokens.append(.string(text.contains(UInt8(ascii: "\\")) ? nil : text.text))
        rest = rest[text.endIndex...].dropFirst()
      } else {
        if !byte.isSpace {
          tokens.append("([{".utf8.contains(byte) ? .open : ")]}".utf8.contains(byte) ? .close : .mark(byte))
        }
        rest = rest.dropFirst()
      }
    }
    return tokens
  }
}
