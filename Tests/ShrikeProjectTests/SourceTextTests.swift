import Foundation
import ShrikeModel
import ShrikeProject
import Testing

struct SourceTextTests {
  /// One way of saving text.
  struct Saving: Sendable {
    let encoding: String.Encoding
    var mark: [UInt8] = []

    func bytes(_ text: String, lineBreak: String) -> [UInt8] {
      mark + text.replacingOccurrences(of: "\n", with: lineBreak).data(using: encoding)!
    }
  }

  static let savings = [
    Saving(encoding: .utf8), Saving(encoding: .utf8, mark: [0xEF, 0xBB, 0xBF]), Saving(encoding: .isoLatin1),
    Saving(encoding: .utf16LittleEndian), Saving(encoding: .utf16LittleEndian, mark: [0xFF, 0xFE]),
    Saving(encoding: .utf16BigEndian), Saving(encoding: .utf16BigEndian, mark: [0xFE, 0xFF]),
    Saving(encoding: .utf32LittleEndian, mark: [0xFF, 0xFE, 0, 0]),
  ]

  func edit(_ start: Int, _ end: Int, _ text: String) -> Fix.Edit {
    Fix.Edit(span: Span(path: "", start: start, end: end), replacement: text)
  }

  @Test(arguments: savings, ["\n", "\r\n", "\r"])
  func readsAndEditsTextHoweverItWasSaved(saving: Saving, lineBreak: String) {
    let original = "// café\nlet a = .none\n\nend"
    let text = SourceText(saving.bytes(original, lineBreak: lineBreak))
    #expect(text.bytes == Array(original.utf8))
    let edited = text.applying([edit(17, 22, ".complète\nx"), edit(0, 0, "!")])
    #expect(edited == saving.bytes("!// café\nlet a = .complète\nx\n\nend", lineBreak: lineBreak))
  }

  @Test func joinsSurrogatePairsAndReadsWindowsQuotes() {
    #expect(SourceText([0xFF, 0xFE, 0x3D, 0xD8, 0x00, 0xDE]).text(ofLine: 1) == "😀")
    #expect(SourceText([0x93, 0x61, 0x94, 0xC3, 0xA9, 0xC0, 0x80]).text(ofLine: 1) == "“a”éÀ€")
  }

  @Test func refusesEditsThatItCannotMake() {
    let latin = SourceText([0x61, 0xE9, 0x62])
    let attempts = [[edit(0, 3, ""), edit(1, 3, "")], [edit(2, 3, "")], [edit(0, 9, "")], [edit(0, 1, "😀")]]
    #expect(attempts.allSatisfy { latin.applying($0) == nil })
  }

  @Test func countsColumnsInScalars() {
    let position = SourceText(Array("a\n😀é x".utf8)).position(at: 9)
    #expect(position.line == 2 && position.column == 4)
  }

  @Test(arguments: [("", 0), ("a", 1), ("a\n", 1), ("a\n\nb", 3)])
  func countsLines(text: String, count: Int) {
    #expect(SourceText(Array(text.utf8)).lineCount == count)
  }

  @Test(arguments: [
    ("<<<<<<< HEAD\nours\n=======\ntheirs\n>>>>>>> topic", ["", "ours", "", "theirs", ""]),
    ("<<<<<<< a\r\nours\r\n||||||| b\r\nold\r\n=======\r\nnew\r\n>>>>>>> c", ["", "ours", "", "", "", "new", ""]),
    ("Heading\n=======", ["Heading", "======="]),
  ])
  func blanksWholeConflicts(original: String, lines: [String]) {
    let text = SourceText(Array(original.utf8))
    #expect((1...text.lineCount).map { text.text(ofLine: $0).trimmingCharacters(in: .whitespaces) } == lines)
    #expect(text.applying([]) == Array(original.utf8))
  }

  @Test func anyBytesGiveValidTextAndSurviveAnEmptyEdit() {
    var random = Seeded(state: 1)
    let alphabet: [UInt8] = [0, 10, 13, 0x61, 0x80, 0xA0, 0xBF, 0xC3, 0xD8, 0xDC, 0xED, 0xF0, 0xF4, 0xFE, 0xFF]
    for _ in 0..<500 {
      let bytes = (0..<Int.random(in: 0...12, using: &random)).map { _ in alphabet.randomElement(using: &random)! }
      let text = SourceText(bytes)
      #expect(Array(String(decoding: text.bytes, as: UTF8.self).utf8) == text.bytes && !text.bytes.contains(13))
      #expect(text.applying([edit(text.bytes.count, text.bytes.count, "")]) == bytes)
    }
  }
}
