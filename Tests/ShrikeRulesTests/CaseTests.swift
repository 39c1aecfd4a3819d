import Testing

struct CaseTests {
  @Test(arguments: Case.all)
  func isJudgedRightAsWrittenAndInEachVariant(example: Case) throws {
    let (files, flaws) = try example.read()
    #expect(try example.faults(in: files, flaws: flaws) == [])
    for variant in Variant.allCases {
      var changed = files
      for (path, text) in files {
        let marked = Set(flaws.filter { $0.path == path }.map(\.lines.lowerBound))
        changed[path] = variant.apply(to: text, path: path, marked: marked)
      }
      guard changed != files else { continue }
      let faults = try example.faults(in: changed, flaws: flaws)
      #expect(faults == [], "in the variant \(variant)")
    }
  }

  @Test(arguments: [
    (Variant.renamedLocals, "func f() {\n  let myUrl = a.url\n  go(url: myUrl, .b)\n}"),
    (.temporaries, "func f() {\n  let url = a.url\n  let held1 = url; go(url: held1, .b)\n}"),
    (.crlf, "func f() {\r\n  let url = a.url\r\n  go(url: url, .b)\r\n}"),
    (.emoji, "/* 🦅👩‍👩‍👧 */func f() {\n  let url = a.url\n/* 🦅👩‍👩‍👧 */  go(url: url, .b)\n}"),
  ])
  func variantChangesTheText(variant: Variant, expected: String) {
    let text = "func f() {\n  let url = a.url\n  go(url: url, .b)\n}"
    #expect(variant.apply(to: text, path: "A.swift", marked: [3]) == expected)
  }

  @Test func aMissAndAFalseAlarmAreBothFaults() throws {
    let files = ["A.swift": "func f(password: String) {\n  print(password)\n}\n"]
    let faults = try Case(testDescription: "set/sensitive-logging/name")
      .faults(in: files, flaws: [Case.Flaw(path: "A.swift", lines: 4...4)])
    #expect(faults == ["missed A.swift:4", "falsely reported A.swift:2"])
  }
}
