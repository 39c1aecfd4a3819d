import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeSemantics

/// Reports outside data in a shell command, or as the program that is run.
struct CommandInjection: Rule {
  private static let interpreters: Set<String> = Set(
    words: "sh bash zsh dash fish ksh csh osascript python python3 perl ruby node")

  let id: RuleID = "command-injection"

  func check(_ flow: Flow, report: Reporter) {
    report.injections(
      into: flow.sinks(.shellCommand), unless: .quotesEscaped, "becomes part of the command that is run here")
    report.injections(into: flow.sinks(.program), "chooses the program that is run here")
    let scripts: [Sink] = flow.sinks(.programArguments).compactMap { script(of: $0, in: flow) }
    report.injections(into: scripts, unless: .quotesEscaped, "becomes part of the script that an interpreter runs here")
  }

  /// The argument that an interpreter takes as code. Other arguments, and those of other programs, are only data.
  private func script(of sink: Sink, in flow: Flow) -> Sink? {
    let program: Program = flow.program
    let programs: [Value] = flow.sinks(.program).filter {
      program.function(of: $0.use) == program.function(of: sink.use)
    }.flatMap(\.values)
    let listed: [Value] = sink.values.map(program.definition).filter { program[$0].operation == .array }.flatMap(
      program.arguments)
    let names: [String] = (programs + (listed.isEmpty ? sink.values : [listed[0]])).flatMap { flow.constants(of: $0) }
      .compactMap(\.constant)
    guard names.contains(where: { Self.interpreters.contains(String($0.split(separator: "/").last ?? "")) }) else {
      return nil
    }
    let flag: Int? = listed.firstIndex { ["-c", "-e", "-lc"].contains(program.constantText(of: $0).whole) }
    return Sink(
      use: sink.use, values: listed.isEmpty ? sink.values : flag.map { Array(listed.dropFirst($0 + 1).prefix(1)) } ?? []
    )
  }
}
