/// Thrown for bytes that are not a whole, valid ``FileIR``.
package struct DamagedIR: Error {}

// Records are copied as they lie in memory, so the bytes only suit the build that wrote them.
extension FileIR {
  /// The IR as bytes for the cache.
  package func encoded() -> [UInt8] {
    var writer: Writer = Writer()
    writer.write([Int32(truncatingIfNeeded: syntaxErrorOffset ?? -1)])
    writer.write(strings: imports)
    writer.write(strings: code.strings.rows)
    writer.write(code.instructions.rows)
    writer.write(code.operands.rows)
    writer.write(code.blocks.rows)
    writer.write(code.edges.rows)
    writer.write(code.functions.rows)
    writer.write(code.parameters.rows)
    writer.write(code.variables.rows)
    writer.write(code.declarations.rows)
    writer.write(code.types.rows)
    writer.write(code.typeArguments.rows)
    return writer.bytes
  }

  /// Reads what ``encoded()`` wrote, and verifies it.
  package init(decoding bytes: ArraySlice<UInt8>) throws {
    self.init()
    try bytes.withUnsafeBytes { buffer in
      var reader: Reader = Reader(rest: buffer)
      let errorOffsets: [Int32] = try reader.read()
      syntaxErrorOffset = errorOffsets.first { $0 >= 0 }.map(Int.init)
      imports = try reader.readStrings()
      code.strings.rows = try reader.readStrings()
      code.instructions.rows = try reader.read()
      code.operands.rows = try reader.read()
      code.blocks.rows = try reader.read()
      code.edges.rows = try reader.read()
      code.functions.rows = try reader.read()
      code.parameters.rows = try reader.read()
      code.variables.rows = try reader.read()
      code.declarations.rows = try reader.read()
      code.types.rows = try reader.read()
      code.typeArguments.rows = try reader.read()
      guard reader.rest.isEmpty else { throw DamagedIR() }
    }
    guard verify().isEmpty else { throw DamagedIR() }
  }
}

private struct Writer {
  var bytes: [UInt8] = []

  mutating func write<Element: BitwiseCopyable>(_ rows: [Element]) {
    withUnsafeBytes(of: UInt32(rows.count)) { bytes += $0 }
    rows.withUnsafeBytes { bytes += $0 }
  }

  mutating func write(strings: [String]) {
    write(strings.map { UInt32($0.utf8.count) })
    for string in strings { bytes += string.utf8 }
  }
}

private struct Reader {
  var rest: UnsafeRawBufferPointer

  mutating func read<Element: BitwiseCopyable>() throws -> [Element] {
    let count: Int = Int(try take(4).loadUnaligned(as: UInt32.self))
    let source: UnsafeRawBufferPointer = try take(count * MemoryLayout<Element>.stride)
    return Array(unsafeUninitializedCapacity: count) { rows, initialized in
      UnsafeMutableRawBufferPointer(rows).copyMemory(from: source)
      initialized = count
    }
  }

  mutating func readStrings() throws -> [String] {
    let lengths: [UInt32] = try read()
    return try lengths.map { String(decoding: try take(Int($0)), as: UTF8.self) }
  }

  private mutating func take(_ count: Int) throws -> UnsafeRawBufferPointer {
    guard count <= rest.count else { throw DamagedIR() }
    defer { rest = UnsafeRawBufferPointer(rebasing: rest[count...]) }
    return UnsafeRawBufferPointer(rebasing: rest[..<count])
  }
}
