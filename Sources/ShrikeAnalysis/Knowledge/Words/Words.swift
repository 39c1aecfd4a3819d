import Foundation
import ShrikeProject

extension String {
  /// The lower-case English words of a name or key: `novaSenha` gives `new`, `password`.
  var words: [String] { Translation.english(writtenWords) }

  /// The lower-case words without accents: `OAuth2TokenURL` gives `o`, `auth`, `token`, `url`. Digits only separate.
  var writtenWords: [String] {
    var text: String = self
    if text.withUTF8({ $0.contains { $0 >= 0x80 } }) { text = withoutAccents }
    return text.withUTF8 { bytes in
      var result: [String] = []
      bytes.forEachWord { word in
        if result.isEmpty { result.reserveCapacity(4) }
        result.append(
          String(unsafeUninitializedCapacity: word.count) { letters in
            for index in word.indices { letters[index] = word[index] | (word[index].isCapital ? 0x20 : 0) }
            return word.count
          })
      }
      return result
    }
  }

  /// Latin letters become ASCII. Other scripts' capitals become a space and a small letter, since they start a word.
  private var withoutAccents: String {
    var result: String = ""
    var followsCapital: Bool = false
    for scalar in decomposedStringWithCanonicalMapping.unicodeScalars where !(0x300...0x36F).contains(scalar.value) {
      switch scalar {
      case "đ": result += "d"
      case "Đ": result += "D"
      case _ where scalar.isASCII: result.unicodeScalars.append(scalar)
      case _ where scalar.properties.isUppercase:
        result += (followsCapital ? "" : " ") + scalar.properties.lowercaseMapping
      default: result.unicodeScalars.append(scalar.properties.isAlphabetic ? scalar : " ")
      }
      followsCapital = scalar.properties.isUppercase
    }
    return result
  }

  /// Several times quicker than searching `utf8`.
  func hasByte(_ byte: UInt8) -> Bool {
    var text: String = self
    return text.withUTF8 { $0.contains(byte) }
  }

  /// Many times quicker than Foundation's `contains`, since it only compares bytes.
  func has(_ part: StaticString) -> Bool {
    var text: String = self
    return text.withUTF8 { UnsafeRawBufferPointer($0).firstOffset(of: part) != nil }
  }

  /// Whether it starts with a capital letter, as the name of a type does.
  var isCapitalized: Bool {
    utf8.first.map { $0 < 0x80 ? $0 &- 0x41 < 26 : first?.isUppercase == true } ?? false
  }

  /// Whether it ends in a lower-case ASCII `suffix`, however that is capitalized here.
  func ends(inAnyCase suffix: String) -> Bool {
    utf8.count >= suffix.utf8.count && utf8.last.map { $0 | 0x20 } == suffix.utf8.last
      && zip(utf8.reversed(), suffix.utf8.reversed()).allSatisfy { $0 | 0x20 == $1 }
  }

  /// The words of a name, with `sign in`, `log out` and the like as one word each.
  var joiningPhrasalVerbs: [String] {
    words.reduce(into: []) { joined, word in
      if joined.last == "sign" || joined.last == "log", ["in", "out", "up"].contains(word) {
        joined[joined.count - 1] += word
      } else {
        joined.append(word)
      }
    }
  }

  /// Whether any of the name's words is in `set`.
  func hasWord(in set: Set<String>) -> Bool {
    words.hasWord(in: set)
  }

  /// The same for a list that is written in place, of which no set need be made.
  func hasWord(in list: [String]) -> Bool {
    words.hasWord(in: list)
  }
}

extension UnsafeBufferPointer<UInt8> {
  /// Visits the words of a name as they are spelled.
  @inline(__always)
  func forEachWord(_ visit: (UnsafeBufferPointer<UInt8>) -> Void) {
    var start: Int = 0
    func finish(before end: Int) {
      if end > start { visit(UnsafeBufferPointer(rebasing: self[start..<end])) }
      start = end
    }
    for index in indices where !self[index].isSmallLetter {
      if !self[index].isCapital {
        finish(before: index)
        start = index + 1
      } else if index > 0, self[index - 1].isSmallLetter || (index + 1 < count && self[index + 1].isSmallLetter) {
        finish(before: index)
      }
    }
    finish(before: count)
  }
}

extension UInt8 {
  fileprivate var isCapital: Bool { self &- 0x41 < 26 }
  fileprivate var isSmallLetter: Bool { self &- 0x61 < 26 || self >= 0x80 }
}

extension [String] {
  func hasWord(in set: Set<String>) -> Bool { contains(where: set.contains) }
  func hasWord(in list: [String]) -> Bool { contains(where: list.contains) }
}

extension Set<String> {
  /// The words of `list`, which are separated by white space.
  init(words list: String) {
    self.init(list.utf8.split { $0 <= UInt8(ascii: " ") }.map { String(Substring($0)) })
  }
}
