import ShrikeEngine
import ShrikeModel
import ShrikeProject
import ShrikeReports

extension Option {
  static let format: Option = Option(
    "--format", .choice(of: ReportFormat.self), summary: "The report's form (default text)")
  static let reportFile: Option = Option(
    "--output", .file, summary: "Write the report here, not to standard output")
  fileprivate static let failOn: Option = Option(
    "--fail-on", .choice(of: Gate.self), summary: "Exit with 1 from this severity up (default high)")
  fileprivate static let strict: Option = Option("--strict", summary: "Exit with 2 if code that ships was not analysed")
  fileprivate static let noStrict: Option = Option("--no-strict", summary: "Do not, whatever the configuration says")
  fileprivate static let noBaseline: Option = Option("--no-baseline", summary: "Show the accepted findings too")
  fileprivate static let since: Option = Option(
    "--since", .text(placeholder: "REV"), summary: "Show only what is new since this branch left REV")
  fileprivate static let staged: Option = Option("--staged", summary: "Scan git's index, and show only what HEAD lacks")
  static let stats: Option = Option("--stats", summary: "Print the time per phase and what was counted")
}

extension Command {
  static let scan: Command = Command(
    name: "scan", summary: "Scan folders or files, by default the current folder",
    discussion:
      "Exits with 0 if no finding is at or above --fail-on, 1 if one is, and 2 if the scan could not be done.",
    operands: .paths,
    options: [.format, .reportFile, .failOn, .strict, .noStrict, .baseline, .noBaseline, .since, .staged, .stats]
      + ScanSetup.options,
    run: { try ScanCommand(arguments: $0, context: $1).run() })
}

/// Scans, writes the report, and says how it went.
private struct ScanCommand {
  private let arguments: Arguments
  private let context: Context
  private let setup: ScanSetup

  init(arguments: Arguments, context: Context) throws {
    for (option, opposite) in [(Option.baseline, Option.noBaseline), (.strict, .noStrict)]
    where arguments.has(option) && arguments.has(opposite) {
      throw ScanError("\(option.name) and \(opposite.name) contradict each other")
    }
    self.arguments = arguments
    self.context = context
    setup = try ScanSetup(paths: arguments.operands, arguments, context)
  }

  func run() throws -> ExitCode {
    if context.ownsProcess { Heap.prefersLargePages = true }
    try setup.outputFile.map(setup.checkOutput)
    let baselinePath: String? = arguments.has(.noBaseline) ? nil : setup.baselinePath
    let baseline: Baseline = try baselinePath.map { try Baseline(bytes: context.disk.read($0), path: $0) } ?? Baseline()
    let comparison: Comparison? = try comparison()
    let (scan, fixed, result): (Scan, [Baseline.Entry], ScanResult) = try setup.scanning { given in
      var options: ScanOptions = given
      options.isLastInProcess = context.ownsProcess && comparison == nil && baselinePath == nil
      let scan: Scan =
        try comparison?.scanHead(disk: context.disk, options: options) ?? Scan(context.disk, options: options)
      let standing: BaselineComparison = scan.compared(with: baseline)
      let result: ScanResult = try scan.result(given: standing) { try comparison?.scanBases(options: options) ?? [] }
      return (scan, standing.fixed, result)
    }
    let gate: Gate = arguments[.failOn].flatMap(Gate.init) ?? setup.options.configuration.gate
    try write(result, of: scan, gate: gate)

    if result.summary.fixed > 0 {
      setup.remark(onFixed: fixed)
      setup.remark(
        "`shrike baseline --prune` takes \(counted(result.summary.fixed, "fixed finding")) out of the baseline.")
    }
    if arguments.has(.stats) {
      context.tell(String(table(scan.statistics.rows.map { [$0.name, $0.value] }).dropLast()))
    }
    let fails: Bool = result.findings.contains(where: gate.stops)
    let style: TerminalStyle = context.style(of: context.errors, arguments)
    setup.remark(style(result.headline, fails ? .red : result.isComplete ? .green : .yellow))
    let isStrict: Bool = arguments.has(.strict) || (setup.options.configuration.isStrict && !arguments.has(.noStrict))
    if isStrict, !fails, !result.isComplete {
      throw ScanError(
        "a strict scan must analyse all code that ships; mend each gap, or exclude its files to accept it")
    }
    return fails ? .findings : .success
  }

  private func comparison() throws -> Comparison? {
    guard arguments.has(.since) || arguments.has(.staged) else { return nil }
    return try Comparison(
      revision: arguments[.since], isStaged: arguments.has(.staged), in: setup.surroundings,
      environment: context.environment)
  }

  private func write(_ result: ScanResult, of scan: Scan, gate: Gate) throws {
    let format: ReportFormat = arguments[.format].flatMap(ReportFormat.init) ?? .text
    let file: String? = setup.outputFile
    let isPlainFile: Bool = file != nil && arguments[.color] != "always"
    let text: String = Report(
      result: result, guides: setup.options.guides, gate: gate, toolVersion: CommandLineTool.version,
      workingDirectory: setup.surroundings.workingDirectory,
      style: isPlainFile ? .plain : context.style(of: context.output, arguments),
      subject: format == .html ? scan.subject(in: setup.surroundings, environment: context.environment) : nil
    ).rendered(as: format)
    if let file { try context.save(text.utf8, as: file) } else { try context.print(text) }
    if file != nil || !format.logsProblems { setup.warn(of: result.problems) }
  }
}
