import ShrikeModel

/// Reads a binary property list: a table of objects that name each other by index, and a trailer that finds the table.
///
/// Objects may be shared or form a cycle, so the depth and the size of the result are counted as it is built.
struct BinaryPropertyReader {
  private static let damaged: ReadError = ReadError("the binary list is damaged", at: 0)

  private let bytes: [UInt8]
  private let span: Span
  private var offsetSize: Int = 0
  private var referenceSize: Int = 0
  private var objectCount: Int = 0
  private var table: Int = 0
  private var valueCount: Int = 0
  private var contentBytes: Int = 0

  init(_ bytes: [UInt8], path: String) {
    self.bytes = bytes
    span = Span(path: path, start: 0, end: 0)
  }

  /// Whether `file` starts as a binary property list does.
  static func recognises(_ file: [UInt8]) -> Bool { file.starts(with: "bplist0".utf8) }

  /// The top-level value.
  mutating func read() throws(ReadError) -> PropertyValue {
    let trailer: Int = bytes.count - 32
    offsetSize = try count(at: trailer + 6, size: 1)
    referenceSize = try count(at: trailer + 7, size: 1)
    objectCount = try count(at: trailer + 8, size: 8)
    table = try count(at: trailer + 24, size: 8)
    return try object(count(at: trailer + 16, size: 8), depth: 0)
  }

  private mutating func object(_ index: Int, depth: Int) throws(ReadError) -> PropertyValue {
    valueCount += 1
    guard depth < InputLimits.valueDepth else { throw ReadError.tooDeep(at: 0) }
    guard valueCount <= InputLimits.propertyValues else { throw ReadError.tooManyValues(at: 0) }
    guard index < objectCount else { throw Self.damaged }
    let start: Int = try count(at: table + index * offsetSize, size: offsetSize)
    return PropertyValue(content: try content(at: start, depth: depth), span: span)
  }

  private mutating func content(at start: Int, depth: Int) throws(ReadError) -> PropertyValue.Content {
    let marker: Int = try count(at: start, size: 1, limit: 255)
    var length: Int = marker & 0xF
    var body: Int = start + 1
    switch marker >> 4 {
    case 0:
      return .bool(marker == 9)
    case 1:
      let skipped: Int = length == 4 ? 8 : 0
      return .number(Double(Int64(bitPattern: try integer(at: body + skipped, size: (1 << length) - skipped))))
    case 2 where length == 2:
      return .number(Double(Float(bitPattern: UInt32(try integer(at: body, size: 4)))))
    case 2, 3:
      return .number(Double(bitPattern: try integer(at: body, size: 8)))
    case 8:
      return .number(Double(try integer(at: body, size: length + 1)))
    default:
      break
    }
    if length == 0xF {
      let size: Int = 1 << (try integer(at: body, size: 1) & 0xF)
      length = try count(at: body + 1, size: size)
      body += 1 + size
    }
    switch marker >> 4 {
    case 4:
      return .data(Array(try slice(at: body, length: length)))
    case 5:
      return .string(try slice(at: body, length: length).text)
    case 6:
      let stored: ArraySlice<UInt8> = try slice(at: body, length: 2 * length)
      let units: [UInt16] = (0..<length).map { UInt16(stored[body + 2 * $0]) << 8 | UInt16(stored[body + 2 * $0 + 1]) }
      return .string(String(decoding: units, as: UTF16.self))
    case 10, 12:
      return .array(try objects(at: body, count: length, depth: depth + 1))
    case 13:
      let all: [PropertyValue] = try objects(at: body, count: 2 * length, depth: depth + 1)
      let span: Span = span
      return .dictionary(
        (0..<length).map { PropertyEntry(key: all[$0].string ?? "", keySpan: span, value: all[length + $0]) })
    default:
      throw Self.damaged
    }
  }

  private mutating func objects(at start: Int, count length: Int, depth: Int) throws(ReadError) -> [PropertyValue] {
    var values: [PropertyValue] = []
    for position in 0..<length {
      values.append(try object(count(at: start + position * referenceSize, size: referenceSize), depth: depth))
    }
    return values
  }

  private mutating func slice(at start: Int, length: Int) throws(ReadError) -> ArraySlice<UInt8> {
    contentBytes += length
    guard start + length <= bytes.count, contentBytes <= InputLimits.projectFileBytes else { throw Self.damaged }
    return bytes[start..<(start + length)]
  }

  private func integer(at start: Int, size: Int) throws(ReadError) -> UInt64 {
    guard start >= 0, size >= 1, size <= 8, start + size <= bytes.count else { throw Self.damaged }
    return bytes[start..<(start + size)].reduce(0) { $0 << 8 | UInt64($1) }
  }

  /// An offset, index or length. None can exceed the file's size, which keeps later sums from overflowing.
  private func count(at start: Int, size: Int, limit: Int? = nil) throws(ReadError) -> Int {
    let value: UInt64 = try integer(at: start, size: size)
    guard value <= limit ?? bytes.count else { throw Self.damaged }
    return Int(value)
  }
}
