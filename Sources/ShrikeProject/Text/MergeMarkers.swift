/// Finds what git adds to a file when a merge stops at a conflict.
enum MergeMarkers {
  /// The lines to blank so that both sides of each conflict read as code: the markers, and the common ancestor.
  ///
  /// Only whole conflicts count, as a row of `=` is also a heading's underline.
  static func lines(in bytes: [UInt8], lineStarts: [Int]) -> [Int] {
    var found: [Int] = []
    var opening: Int?
    var ancestor: Int?
    var divider: Int?
    for (line, start) in lineStarts.enumerated() {
      switch marker(in: bytes, at: start) {
      case UInt8(ascii: "<"):
        (opening, ancestor, divider) = (line, nil, nil)
      case UInt8(ascii: "|") where divider == nil:
        ancestor = ancestor ?? line
      case UInt8(ascii: "="):
        divider = divider ?? line
      case UInt8(ascii: ">"):
        if let opening, let divider { found += [opening, line] + Array((ancestor ?? divider)...divider) }
        opening = nil
      default:
        break
      }
    }
    return found
  }

  /// The character that the line at `start` repeats seven times before a space or its end, or zero.
  private static func marker(in bytes: [UInt8], at start: Int) -> UInt8 {
    let end: Int = start + 7
    guard end <= bytes.count, bytes[start] > .space, bytes[start..<end].allSatisfy({ $0 == bytes[start] }) else {
      return 0
    }
    return end == bytes.count || bytes[end].isSpace ? bytes[start] : 0
  }
}
