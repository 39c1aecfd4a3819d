import ShrikeIR
import Testing

struct CodingTests {
  @Test(arguments: ["", "let 🦅 = = \"é\"", everyKindOfSyntax])
  func decodingGivesBackWhatWasEncoded(text: String) throws {
    let file = try lower(text)
    let copy = try FileIR(decoding: file.encoded()[...])
    #expect(copy.printed() == file.printed() && copy.code.strings.rows == file.code.strings.rows)
    #expect(copy.syntaxErrorOffset == file.syntaxErrorOffset)
  }

  @Test func anInstructionKeepsEachOperationAndForm() {
    let operations = (0...UInt8.max).compactMap(Instruction.Operation.init)
    let forms = (0...UInt8.max).compactMap(Instruction.Form.init)
    #expect(operations.map { Instruction($0, at: TextRange()).operation } == operations)
    #expect(forms.map { Instruction(.read, $0, at: TextRange()).form } == forms)
    #expect(Instruction.decoded(UInt8(operations.count), upTo: Instruction.Operation.exit) == .unknown)
  }

  @Test func bytesThatAreCutShortOrRunOnAreRefused() throws {
    let bytes = try lower("func f(a: Int) { if a > 0 { g(a) } }").encoded()
    #expect(bytes.indices.filter { (try? FileIR(decoding: bytes[..<$0])) != nil } == [])
    #expect(throws: DamagedIR.self) { try FileIR(decoding: (bytes + [0])[...]) }
  }

  /// Printing follows every reference, so it would trap on one that the verifier let through.
  @Test func damagedBytesAreRefusedOrSafeToRead() throws {
    let bytes = try lower("struct A<T> { var b: [T]; func f(c: Int) { for d in b { g(d) { c } } } }").encoded()
    var state: UInt64 = 1
    var refused = 0
    for _ in 0..<1000 {
      state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      var damaged = bytes
      damaged[Int(state >> 40) % bytes.count] ^= 1 << UInt8(state >> 32 & 7)
      if (try? FileIR(decoding: damaged[...]))?.printed() == nil { refused += 1 }
    }
    #expect((200..<1000).contains(refused))
  }

  @Test func theVerifierNamesAValueThatIsUsedBeforeItIsDefined() throws {
    var file = try lower("a.b()")
    let call = try #require(file.code.instructions.rows.firstIndex { $0.operation == .call })
    file.code.instructions.rows[call].base = Value(call)
    #expect(file.verify() == ["%\(call) uses a later base"])
  }
}
