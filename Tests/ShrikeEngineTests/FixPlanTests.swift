import ShrikeModel
import ShrikeProject
import Testing

@testable import ShrikeEngine

struct FixPlanTests {
  /// Plans to replace each `open(x)` by what `replacements` has for its file. A file with `BROKEN` does not parse.
  private func plan(_ files: [String: String], replacements: [String: String]) throws -> FixPlan {
    func inspect(_ provider: any FileProvider) throws -> Inspection {
      var inspection = try PretendAnalysis.inspection(of: Array(files.keys), in: provider)
      for (index, detection) in inspection.detections.enumerated() where detection.rule == "path-traversal" {
        let edit = Fix.Edit(span: detection.span, replacement: replacements[detection.span.path, default: "safe()"])
        inspection.detections[index].fix = Fix(summary: "Mend it", edits: [edit])
      }
      for path in files.keys where String(decoding: try provider.read(path), as: UTF8.self).contains("BROKEN") {
        inspection.problems.append(Problem(path: path, reason: "syntax error"))
      }
      return inspection
    }
    let provider = MemoryFileProvider(files)
    return try FixPlan(Scan(try inspect(provider), provider: provider, options: ScanOptions()), inspect: inspect)
  }

  @Test func onlyFixesThatHoldUpAreKept() throws {
    let plan = try plan(
      [
        "A.swift": "\u{feff}é\r\nopen(a)\r\nopen(b) // shrike:ignore path-traversal -- ours\r\n", "B.swift": "open(a)",
        "C.swift": "open(a)",
      ], replacements: ["B.swift": "open(b)", "C.swift": "BROKEN"])
    #expect(
      plan.changes.map(\.fixed) == [
        Array("\u{feff}é\r\nsafe()\r\nopen(b) // shrike:ignore path-traversal -- ours\r\n".utf8)
      ])
    #expect(
      plan.refusals.map { "\($0.path) \($0.reason)" } == [
        "B.swift left alone, because its fix would not remove the path-traversal finding",
        "C.swift left alone, because it would not parse cleanly (syntax error)",
      ])
  }

  @Test func theDiffIsUnifiedAndShowsNoSecret() throws {
    let plan = try plan(["A.swift": "open(a)\nf(\"sk_1\")\n3\n4\n5\n6\n7\n8\nopen(b)"], replacements: [:])
    #expect(
      plan.changes.map { String(decoding: $0.diff, as: UTF8.self) } == [
        """
        --- a/A.swift
        +++ b/A.swift
        @@ -1,4 +1,4 @@
        -open(a)
        +safe()
         f("****")
         3
         4
        @@ -6,4 +6,4 @@
         6
         7
         8
        -open(b)
        \\ No newline at end of file
        +safe()
        \\ No newline at end of file

        """
      ])
  }
}
