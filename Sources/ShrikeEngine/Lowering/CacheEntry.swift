import ShrikeIR

/// The bytes of one file in the cache: the IR, then the line count, the syntax error's line, two flags and a checksum.
///
/// The checksum includes the key, so an entry that was stored under the wrong key is refused too.
package enum CacheEntry {
  private static let wordCount: Int = 3

  /// The entry for `file`.
  package static func encode(_ file: LoweredFile, key: [UInt8]) -> [UInt8] {
    var bytes: [UInt8] = file.ir.encoded()
    let flags: Int = (file.mayHaveSuppressions ? 1 : 0) | (file.isUTF8 ? 2 : 0)
    for word in [file.lineCount, file.syntaxErrorLine ?? 0, flags] {
      withUnsafeBytes(of: Int64(word)) { bytes += $0 }
    }
    return sealed(bytes, key: key)
  }

  /// `body` with its checksum.
  package static func sealed(_ body: consuming [UInt8], key: [UInt8]) -> [UInt8] {
    var bytes: [UInt8] = body
    let sum: UInt64 = checksum(of: bytes[...], key: key)
    withUnsafeBytes(of: sum) { bytes += $0 }
    return bytes
  }

  /// What `sealed` was given, or nil if the entry is damaged.
  static func unsealed(_ entry: [UInt8], key: [UInt8]) -> ArraySlice<UInt8>? {
    guard entry.count >= 8 else { return nil }
    let sum: UInt64 = entry.suffix(8).withUnsafeBytes { $0.loadUnaligned(as: UInt64.self) }
    return sum == checksum(of: entry.dropLast(8), key: key) ? entry.dropLast(8) : nil
  }

  /// What `encode` was given, or nil if the entry is damaged.
  package static func decode(_ entry: [UInt8], key: [UInt8]) -> LoweredFile? {
    guard let bytes: ArraySlice<UInt8> = unsealed(entry, key: key), bytes.count >= 8 * wordCount else { return nil }
    let words: [Int64] = bytes.suffix(8 * wordCount).withUnsafeBytes { trailer in
      (0..<wordCount).map { trailer.loadUnaligned(fromByteOffset: 8 * $0, as: Int64.self) }
    }
    guard let ir = try? FileIR(decoding: bytes.dropLast(8 * wordCount)) else { return nil }
    return LoweredFile(
      ir: ir, lineCount: Int(words[0]), syntaxErrorLine: words[1] > 0 ? Int(words[1]) : nil,
      mayHaveSuppressions: words[2] & 1 != 0, isUTF8: words[2] & 2 != 0)
  }

  /// This detects damage, not tampering: only the user can write to the folder. Each step is invertible, so any change
  /// within one word alters the sum. SHA-256 here would double the time of a warm scan's reading.
  private static func checksum(of body: ArraySlice<UInt8>, key: [UInt8]) -> UInt64 {
    var sum = UInt64(body.count)
    func mix(_ word: UInt64) {
      sum = (sum ^ word) &* 0x9E37_79B9_7F4A_7C15
      sum ^= sum >> 32
    }
    for byte in key { mix(UInt64(byte)) }
    body.withUnsafeBytes { buffer in
      var offset = 0
      while offset + 8 <= buffer.count {
        mix(buffer.loadUnaligned(fromByteOffset: offset, as: UInt64.self))
        offset += 8
      }
      for byte in buffer[offset...] { mix(UInt64(byte)) }
    }
    return sum
  }
}
