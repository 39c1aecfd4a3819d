import Foundation

/// The scheme, host and port at the start of a URL, read from its bytes.
///
/// URL parsers disagree about user names, backslashes, escapes and non-ASCII hosts, so all of those are refused.
/// What is left means the same to Foundation and to WebKit.
struct URLOrigin {
  /// In lower case.
  let scheme: String
  /// In lower case, without a final dot.
  let host: String
  let port: Int?
  /// The path, query and fragment as they were written.
  let rest: String

  init?(_ text: String) {
    let bytes: [UInt8] = Array(text.utf8)
    guard bytes.allSatisfy({ $0 > 0x20 && $0 != 0x7F }), let colon = bytes.firstIndex(of: UInt8(ascii: ":")),
      bytes[colon...].starts(with: "://".utf8)
    else { return nil }
    let authority: ArraySlice<UInt8> = bytes[(colon + 3)...].prefix { !"/?#".utf8.contains($0) }
    var name: ArraySlice<UInt8> = authority.prefix { $0 != UInt8(ascii: ":") }
    if name.count < authority.count {
      let digits: ArraySlice<UInt8> = authority[(name.endIndex + 1)...]
      guard digits.allSatisfy(\.isASCIIDigit), let number = UInt16(String(decoding: digits, as: UTF8.self))
      else { return nil }
      port = Int(number)
    } else {
      port = nil
    }
    if name.count > 1, name.last == UInt8(ascii: ".") { name = name.dropLast() }
    let labels: [ArraySlice<UInt8>] = name.split(separator: UInt8(ascii: "."), omittingEmptySubsequences: false)
    guard Self.isWord(bytes[..<colon], orAnyOf: "+-."),
      name.isEmpty || labels.allSatisfy({ Self.isWord($0, orAnyOf: "-_") })
    else { return nil }
    scheme = String(decoding: bytes[..<colon], as: UTF8.self).lowercased()
    host = String(decoding: name, as: UTF8.self).lowercased()
    rest = String(decoding: bytes[authority.endIndex...], as: UTF8.self)
  }

  /// The whole URL, rebuilt from the parts that were read.
  var url: URL? {
    let portText: String = port.map { ":\($0)" } ?? ""
    return URL(string: "\(scheme)://\(host)\(portText)\(rest)")
  }

  private static func isWord(_ bytes: ArraySlice<UInt8>, orAnyOf marks: String) -> Bool {
    !bytes.isEmpty && bytes.allSatisfy { $0.isASCIILetter || $0.isASCIIDigit || marks.utf8.contains($0) }
  }
}

extension UInt8 {
  var isASCIIDigit: Bool { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(self) }

  var isASCIILetter: Bool { (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(self | 0x20) }
}
