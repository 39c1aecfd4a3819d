import ShrikeEngine
import ShrikeFrontend
import ShrikeIR
import Testing

/// Lowers source on a thread with a large stack, and demands that the verifier is content.
func lower(_ text: String) throws -> FileIR {
  let file = try #require(Workers.map([text], jobs: 1) { Frontend.lower(Array($0.utf8)) }[0])
  #expect(file.verify() == [])
  return file
}

extension Code {
  /// The names that are called, in the order of the code.
  var calls: [String] { instructions.rows.filter { $0.operation == .call }.map { text($0.name) } }

  /// The literals that the first argument of `use` may be, through local names and joins.
  var usedLiterals: [String] {
    var pending = instructions.rows.filter { $0.operation == .call && text($0.name) == "use" }
      .compactMap { operands[$0.operands].first?.value }
    var seen: Set<Value> = []
    var literals: Set<String> = []
    while let value = pending.popLast() {
      guard value.exists, seen.insert(value).inserted else { continue }
      let instruction = instructions[value]
      switch instruction.operation {
      case .bind: pending.append(instruction.base)
      case .phi, .merge: pending += operands[instruction.operands].map(\.value)
      case .literal: literals.insert(text(instruction.name))
      default: literals.insert("\(instruction.operation)")
      }
    }
    return literals.sorted()
  }
}

struct LoweringTests {
  @Test func noKindOfSyntaxLosesACall() throws {
    let file = try lower(everyKindOfSyntax)
    let count = everyKindOfSyntax.split(separator: "probe").count - 1
    let calls = Set(file.code.calls)
    let lost = (1...count).filter { !calls.contains("probe\($0)") }.map { number in
      "\(number): " + everyKindOfSyntax.split(separator: "\n").filter { $0.contains("probe\(number)(") }.joined()
    }
    #expect(lost == [])
    #expect(count > 100 && file.syntaxErrorOffset == nil)
  }

  @Test func aKeyPathsSubscriptKeepsItsCall() throws {
    let calls = try lower(#"let path = \Table.rows[index()]"#).code.calls
    #expect(calls == ["index"])
  }

  @Test func codeAroundASyntaxErrorIsKept() throws {
    let file = try lower("func a() { before() }\nfunc b() { let = = }\nfunc c() { after() }")
    #expect(file.code.calls == ["before", "after"])
    #expect((22..<42).contains(try #require(file.syntaxErrorOffset)))
  }

  @Test func whatOnlySwiftFiveAllowsIsNoSyntaxError() throws {
    #expect(try lower("struct A { @Flag (name: .short) var quiet = false }").syntaxErrorOffset == nil)
  }

  @Test func aFileCutAnywhereStillVerifies() throws {
    for length in stride(from: 1, to: everyKindOfSyntax.count, by: 97) {
      _ = try lower(String(everyKindOfSyntax.prefix(length)))
    }
  }

  @Test(arguments: [
    ("DEBUG", ["otherwise"]), ("!DEBUG", ["then"]), ("targetEnvironment(simulator)", ["otherwise"]),
    ("DEBUG && os(iOS)", ["otherwise"]), ("DEBUG || BETA", ["then", "otherwise"]), ("os(iOS)", ["then", "otherwise"]),
    ("!(DEBUG || false)", ["then"]),
  ])
  func onlyArmsThatMayShipAreLowered(condition: String, calls: [String]) throws {
    #expect(try lower("func f() {\n#if \(condition)\nthen()\n#else\notherwise()\n#endif\n}").code.calls == calls)
  }

  @Test func previewsAreLeftOut() throws {
    #expect(try lower("func f() { shipped() }\n#Preview { sample() }").code.calls == ["shipped"])
  }

  @Test(arguments: [
    ("x = 2; use(x)", "2"),
    ("use(x); x = 2", "1"),
    ("if c { x = 2 }; use(x)", "1 2"),
    ("if c { x = 2 } else { x = 3 }; use(x)", "2 3"),
    ("if c { x = 2; return }; use(x)", "1"),
    ("if c { var x = 2; x = 3 }; use(x)", "1"),
    ("while c { use(x); x = 2 }", "1 2"),
    ("repeat { x = 2 } while c; use(x)", "2"),
    ("for _ in s { x = 2; if c { break }; x = 3 }; use(x)", "1 2 3"),
    ("for _ in s { use(x); x = 2; if c { continue }; x = 3 }", "1 2 3"),
    ("a: while c { while c { x = 2; continue a }; x = 3; use(x) }", "3"),
    ("switch s { case 0: x = 2; fallthrough\ncase 1: use(x)\ndefault: x = 3 }", "1 2"),
    ("do { x = 2; try g(); x = 3 } catch { use(x) }", "2"),
    ("use(c ? x : 2)", "1 2"),
    ("run { x = 2 }; use(x)", "1 2"),
  ])
  func aLocalHoldsWhatReachesIt(body: String, literals: String) throws {
    #expect(try lower("func f() { var x = 1\n\(body) }").code.usedLiterals.joined(separator: " ") == literals)
  }
}
