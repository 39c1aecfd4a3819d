/// Reads the paths in git's index, versions 2 to 4, as gitformat-index(5) describes it.
///
/// Git does not ignore a file that it tracks, whatever `.gitignore` says, and such a file ships.
package enum GitIndex {
  /// The tracked paths, from the repository's root. A damaged index gives none.
  package static func paths(in index: [UInt8]) -> [String] {
    // The length of an object's name is not in the file: it is that of SHA-1 or SHA-256.
    paths(in: index, hashLength: 20) ?? paths(in: index, hashLength: 32) ?? []
  }

  private static func paths(in index: [UInt8], hashLength: Int) -> [String]? {
    func number(at start: Int, size: Int) -> Int {
      index.dropFirst(start).prefix(size).reduce(0) { $0 << 8 | Int($1) }
    }
    let version: Int = number(at: 4, size: 4)
    guard index.starts(with: "DIRC".utf8), version >= 2, version <= 4 else { return nil }
    var paths: [String] = []
    var name: [UInt8] = []
    var start: Int = 12
    for _ in 0..<number(at: 8, size: 4) {
      let flags: Int = number(at: start + 40 + hashLength, size: 2)
      var rest: ArraySlice<UInt8> = index.dropFirst(start + 42 + hashLength + (flags & 0x4000 == 0 ? 0 : 2))
      // Version 4 stores how much of the previous name to drop, and then only what is new.
      guard let dropped = version == 4 ? varint(&rest) : name.count, dropped <= name.count,
        let end = rest.firstIndex(of: 0)
      else { return nil }
      name.removeLast(dropped)
      name += rest[..<end]
      guard name.count == flags & 0xFFF, !name.isEmpty else { return nil }
      paths.append(name[...].text)
      start = version == 4 ? end + 1 : start + (end - start + 8) & ~7
    }
    return paths
  }

  private static func varint(_ bytes: inout ArraySlice<UInt8>) -> Int? {
    var value: Int = -1
    while let byte = bytes.popFirst(), value < 1 << 20 {
      value = (value + 1) << 7 | Int(byte & 0x7F)
      if byte < 0x80 { return value }
    }
    return nil
  }
}
