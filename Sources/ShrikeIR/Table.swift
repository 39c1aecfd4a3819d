/// The position of a record in its ``Table``, typed so that ids of different tables cannot be mixed up.
package struct ID<Element>: Hashable, Comparable, Sendable, BitwiseCopyable {
  package var raw: Int32

  package init(_ index: Int) {
    raw = Int32(truncatingIfNeeded: index)
  }

  /// The id of no record. Records hold this in place of an optional, which keeps them compact.
  package static var absent: ID { ID(-1) }
  package var exists: Bool { raw >= 0 }
  package var index: Int { Int(raw) }
  package var ifExists: ID? { raw >= 0 ? self : nil }

  package static func == (lhs: ID, rhs: ID) -> Bool { lhs.raw == rhs.raw }
  package static func < (lhs: ID, rhs: ID) -> Bool { lhs.raw < rhs.raw }
  package func hash(into hasher: inout Hasher) { hasher.combine(raw) }
}

/// Consecutive records of a ``Table``.
package struct Run<Element>: RandomAccessCollection, Sendable, BitwiseCopyable {
  package var offset: Int32
  package var length: Int32

  package init(_ range: Range<Int> = 0..<0) {
    offset = Int32(truncatingIfNeeded: range.lowerBound)
    length = Int32(truncatingIfNeeded: range.count)
  }

  package var startIndex: Int { 0 }
  package var endIndex: Int { Int(length) }
  package subscript(position: Int) -> ID<Element> { ID(Int(offset) + position) }

  // The default forms of these are not specialized across modules, and were a quarter of the analysis.
  package func index(after position: Int) -> Int { position + 1 }
  package func index(before position: Int) -> Int { position - 1 }
  package func formIndex(after position: inout Int) { position += 1 }
  package func formIndex(before position: inout Int) { position -= 1 }
  package func index(_ position: Int, offsetBy distance: Int) -> Int { position + distance }
  package func distance(from start: Int, to end: Int) -> Int { end - start }
}

/// A flat array of records that are addressed by ``ID``.
package struct Table<Element: Sendable>: Sendable {
  package var rows: [Element]

  package init(_ rows: [Element] = []) {
    self.rows = rows
  }

  package var count: Int { rows.count }
  package var ids: Run<Element> { Run(0..<rows.count) }

  package subscript(id: ID<Element>) -> Element {
    get { rows[id.index] }
    _modify { yield &rows[id.index] }
  }

  package subscript(run: Run<Element>) -> ArraySlice<Element> {
    rows[Int(run.offset)..<Int(run.offset) + Int(run.length)]
  }

  package mutating func add(_ element: Element) -> ID<Element> {
    rows.append(element)
    return ID(rows.count - 1)
  }

  package mutating func add(all elements: [Element]) -> Run<Element> {
    rows += elements
    return Run(rows.count - elements.count..<rows.count)
  }
}

/// Byte offsets into a file's text.
package struct TextRange: Hashable, Sendable, BitwiseCopyable {
  package var start: Int32
  package var end: Int32

  package init(start: Int = 0, end: Int = 0) {
    self.start = Int32(truncatingIfNeeded: start)
    self.end = Int32(truncatingIfNeeded: max(start, end))
  }

  /// The range from this one's start to the end of `last`.
  package func through(_ last: TextRange) -> TextRange {
    TextRange(start: Int(start), end: Int(last.end))
  }
}

/// An interned name or literal text.
package typealias Symbol = ID<String>
/// An instruction, seen as the value that it yields.
package typealias Value = ID<Instruction>
package typealias BlockID = ID<Block>
package typealias FunctionID = ID<Function>
package typealias VariableID = ID<Variable>
package typealias DeclarationID = ID<TypeDeclaration>
package typealias TypeReferenceID = ID<TypeReference>
