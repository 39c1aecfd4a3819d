/// How a file's characters are stored.
enum TextEncoding: Hashable, Sendable {
  /// UTF-8, where a byte that belongs to no valid sequence is read as Windows-1252, a superset of Latin-1.
  case bytes
  /// UTF-16 or UTF-32, by the number of bytes in a unit.
  case wide(unit: Int, isBigEndian: Bool)

  private static let marks: [(bytes: [UInt8], encoding: TextEncoding)] = [
    ([0xEF, 0xBB, 0xBF], .bytes),
    ([0xFF, 0xFE, 0, 0], .wide(unit: 4, isBigEndian: false)),
    ([0, 0, 0xFE, 0xFF], .wide(unit: 4, isBigEndian: true)),
    ([0xFF, 0xFE], .wide(unit: 2, isBigEndian: false)),
    ([0xFE, 0xFF], .wide(unit: 2, isBigEndian: true)),
  ]

  /// What Windows-1252 has at 0x80 to 0x9F, where Latin-1 has control codes.
  private static let windowsScalars: [Unicode.Scalar] = Array(
    "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".unicodeScalars)

  /// The encoding of `file`, and the length of its byte order mark.
  static func detect(_ file: [UInt8]) -> (encoding: TextEncoding, markLength: Int) {
    if let mark = marks.first(where: { file.starts(with: $0.bytes) }) { return (mark.encoding, mark.bytes.count) }
    // Code is mostly ASCII, so UTF-16 shows as a zero in every other byte.
    let sample: Int = min(file.count, 1024)
    var zeros: [Int] = [0, 0]
    for index in 0..<sample where file[index] == 0 { zeros[index & 1] += 1 }
    let most: Int = max(zeros[0], zeros[1])
    guard most * 8 > sample, min(zeros[0], zeros[1]) * 4 < most else { return (.bytes, 0) }
    return (.wide(unit: 2, isBigEndian: zeros[0] > zeros[1]), 0)
  }

  /// The scalar that starts at `offset`, and the number of bytes that it takes.
  func scalar(in file: [UInt8], at offset: Int) -> (scalar: Unicode.Scalar, length: Int) {
    guard case .wide(let size, let isBigEndian) = self else {
      if let decoded = Self.utf8Scalar(in: file, at: offset) { return decoded }
      let byte: UInt8 = file[offset]
      return (byte < 0xA0 ? Self.windowsScalars[Int(byte - 0x80)] : Unicode.Scalar(byte), 1)
    }
    func unit(at start: Int) -> UInt32? {
      guard start + size <= file.count else { return nil }
      return (0..<size).reduce(0) { $0 << 8 | UInt32(file[start + (isBigEndian ? $1 : size - 1 - $1)]) }
    }
    // Half a unit at the end is usually a line break that a tool appended as one byte.
    guard let first = unit(at: offset) else { return (" ", file.count - offset) }
    if size == 2, first & 0xFC00 == 0xD800, let second = unit(at: offset + 2), second & 0xFC00 == 0xDC00 {
      return (Unicode.Scalar(0x10000 + (first & 0x3FF) << 10 + (second & 0x3FF)) ?? "\u{FFFD}", 4)
    }
    return (Unicode.Scalar(first) ?? "\u{FFFD}", size)
  }

  /// The bytes for `text`. `isLegacy` picks Windows-1252, and then the result is nil if that lacks a character.
  func encode(_ text: String, isLegacy: Bool) -> [UInt8]? {
    if case .wide(let size, let isBigEndian) = self {
      let units: [UInt32] = size == 2 ? text.utf16.map(UInt32.init) : text.unicodeScalars.map(\.value)
      return units.flatMap { unit in
        (0..<size).map { UInt8(truncatingIfNeeded: unit >> (8 * (isBigEndian ? size - 1 - $0 : $0))) }
      }
    }
    guard isLegacy else { return Array(text.utf8) }
    var bytes: [UInt8] = []
    for scalar in text.unicodeScalars {
      let code: Int = Self.windowsScalars.firstIndex(of: scalar).map { $0 + 0x80 } ?? Int(scalar.value)
      guard let byte = UInt8(exactly: code) else { return nil }
      bytes.append(byte)
    }
    return bytes
  }

  /// Whether `file` is well-formed UTF-8.
  static func isValidUTF8(_ file: [UInt8]) -> Bool {
    var offset: Int = 0
    while offset < file.count {
      if file[offset] < 0x80 {
        offset += 1
      } else if let decoded = utf8Scalar(in: file, at: offset) {
        offset += decoded.length
      } else {
        return false
      }
    }
    return true
  }

  private static func utf8Scalar(in file: [UInt8], at offset: Int) -> (scalar: Unicode.Scalar, length: Int)? {
    let lead: UInt8 = file[offset]
    if lead < 0x80 { return (Unicode.Scalar(lead), 1) }
    let length: Int = (~lead).leadingZeroBitCount
    guard length >= 2, length <= 4, offset + length <= file.count else { return nil }
    var value: UInt32 = UInt32(lead & (0x7F >> UInt8(length)))
    for byte in file[offset + 1..<offset + length] {
      guard UTF8.isContinuation(byte) else { return nil }
      value = value << 6 | UInt32(byte & 0x3F)
    }
    guard let scalar = Unicode.Scalar(value), UTF8.width(scalar) == length else { return nil }
    return (scalar, length)
  }
}
