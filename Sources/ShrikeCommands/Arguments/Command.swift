/// How the program ends.
package enum ExitCode: Int32, Sendable {
  case success = 0
  /// A finding is at or above the failing severity.
  case findings = 1
  /// The command could not be done.
  case failure = 2
}

/// One verb of the command line: what it takes, and what it does.
struct Command: Sendable {
  /// The arguments that are not options.
  struct Operands: Sendable {
    static let none: Operands = Operands(usage: "", count: 0...0, completion: nil)
    static let paths: Operands = Operands(usage: "[PATH...]", count: 0...Int.max, completion: .file)

    let usage: String
    let count: ClosedRange<Int>
    let completion: Option.Value?
  }

  let name: String
  let summary: String
  /// More lines for the command's own help.
  var discussion: String?
  var operands: Operands = .none
  var options: [Option] = []
  let run: @Sendable (Arguments, Context) throws -> ExitCode

  var allOptions: [Option] { options + [.help] }

  var usage: String {
    ["shrike", name, operands.usage, options.isEmpty ? "" : "[OPTIONS]"].filter { !$0.isEmpty }.joined(separator: " ")
  }

  var help: String {
    let rows: [[String]] = allOptions.flatMap { option -> [[String]] in
      let row: [String] = ["  " + option.name + (option.value.map { " \($0.placeholder)" } ?? ""), option.summary]
      guard case .choice(let choices)? = option.value else { return [row] }
      return [row, ["", choices.joined(separator: ", ")]]
    }
    let paragraphs: [String?] = ["\(summary).", "Usage: \(usage)", discussion, "Options:\n" + table(rows)]
    return paragraphs.compactMap { $0 }.joined(separator: "\n\n")
  }
}
