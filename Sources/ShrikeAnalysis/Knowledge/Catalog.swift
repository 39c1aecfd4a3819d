/// What a team adds to the built-in knowledge, in its configuration.
package struct CatalogAdditions: Codable, Hashable, Sendable {
  package var sources: [SourceRow]
  package var sinks: [SinkRow]
  package var sanitizers: [TransferRow]
  package var sensitiveWords: [SensitiveWord]
  package var harmlessWords: [String]
  package var trustedHosts: [String]

  package init(
    sources: [SourceRow] = [], sinks: [SinkRow] = [], sanitizers: [TransferRow] = [],
    sensitiveWords: [SensitiveWord] = [], harmlessWords: [String] = [], trustedHosts: [String] = []
  ) {
    self.sources = sources
    self.sinks = sinks
    self.sanitizers = sanitizers
    self.sensitiveWords = sensitiveWords
    self.harmlessWords = harmlessWords
    self.trustedHosts = trustedHosts
  }
}

/// A name that means sensitive data in a team's code.
package struct SensitiveWord: Codable, Hashable, Sendable {
  /// What a configuration may call each class.
  package static let classNames: [String] = DataClass.allCases.map(\.rawValue) + ["balance"]

  let word: String
  let dataClass: DataClass

  /// A word with no class is a token.
  package init(_ word: String, className: String? = nil) {
    self.word = word
    dataClass = className == "balance" ? .finance : className.flatMap(DataClass.init) ?? .token
  }
}

/// A row with one of its patterns, parsed.
final class Entry<Content: Row>: Sendable {
  let row: Content
  let pattern: APIPattern
  /// The row's selector fields, in order.
  let selectors: [[Selector]]
  /// A team's own rows also apply to code that Shrike can see, and replace what it would conclude from that code.
  let isCustom: Bool

  fileprivate init(row: Content, pattern: APIPattern, selectors: [[Selector]], isCustom: Bool) {
    self.row = row
    self.pattern = pattern
    self.selectors = selectors
    self.isCustom = isCustom
  }
}

/// Rows of one kind, found by the name of the API.
final class RowIndex<Content: Row>: Sendable {
  let all: [Entry<Content>]
  /// The bit that stands for it among the catalog's indexes; none for any other.
  let mark: UInt8
  private let byName: QuickMap<String, [Entry<Content>]>

  init(mark: UInt8 = 0, builtIn: [Content], custom: [Content] = []) throws(CatalogError) {
    self.mark = mark
    var all: [Entry<Content>] = []
    var byName: QuickMap<String, [Entry<Content>]> = [:]
    for (position, row) in (builtIn + custom).enumerated() {
      var selectors: [[Selector]] = []
      for field in row.selectorFields { selectors.append(try Selector.parse(field, in: row.api)) }
      for pattern in try APIPattern.parse(row.api) {
        let entry: Entry<Content> = Entry(
          row: row, pattern: pattern, selectors: selectors, isCustom: position >= builtIn.count)
        all.append(entry)
        for name in pattern.names { byName[name, default: []].append(entry) }
      }
    }
    (self.all, self.byName) = (all, byName)
  }

  func hasEntries(for name: String) -> Bool { byName.contains(name) }

  /// The entries for APIs with this base name.
  subscript(name: String) -> [Entry<Content>] { byName[name] ?? [] }
}

/// Everything that Shrike knows about code that it cannot see.
package final class Catalog: Sendable {
  let sources: RowIndex<SourceRow>
  let sinks: RowIndex<SinkRow>
  let transfers: RowIndex<TransferRow>
  let types: RowIndex<TypeRow>
  let words: SensitiveWords
  let trustedHosts: [String]
  /// The names of the types that rows are about.
  let typeNames: Set<String>

  /// Builds the catalog, or names the first of the added rows that is not valid.
  package init(adding additions: CatalogAdditions = CatalogAdditions()) throws(CatalogError) {
    for row in additions.sanitizers where row.grants?.isEmpty != false {
      throw CatalogError(api: row.api, cause: "a sanitizer must say what it grants")
    }
    for row in additions.sources where row.argument == nil && (row.output == .parameter || row.output == .binding) {
      throw CatalogError(api: row.api, cause: "this output needs an argument")
    }
    let libraries: [LibraryRows] = LibraryRows.all
    sources = try RowIndex(
      mark: 1, builtIn: SourceRow.builtIn + libraries.flatMap(\.sources), custom: additions.sources)
    sinks = try RowIndex(
      mark: 2,
      builtIn: SinkRow.storage + SinkRow.network + SinkRow.interpreters + SinkRow.cryptography + SinkRow.interface
        + SinkRow.sessions
        + libraries.flatMap(\.sinks),
      custom: additions.sinks)
    transfers = try RowIndex(
      mark: 4,
      builtIn: TransferRow.general + TransferRow.addresses + TransferRow.security + libraries.flatMap(\.transfers),
      custom: additions.sanitizers)
    types = try RowIndex(mark: 8, builtIn: TypeRow.builtIn + libraries.flatMap(\.types))
    words = SensitiveWords(sensitive: additions.sensitiveWords, harmless: additions.harmlessWords)
    trustedHosts = additions.trustedHosts.map { $0.lowercased() }
    let patterns: [APIPattern] = sinks.all.map(\.pattern) + types.all.map(\.pattern) + sources.all.map(\.pattern)
    typeNames = Set(patterns.flatMap(\.owners))
  }
}
