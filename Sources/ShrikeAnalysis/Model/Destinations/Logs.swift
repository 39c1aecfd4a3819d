import Foundation
import ShrikeIR

/// Knows what each log shows, and which of the app's functions are loggers.
final class Logs: AnalysisPart {
  private lazy var allImports: Set<String> = Set(program.files.flatMap(\.imports))
  private var loggers: [FunctionID: Bool] = [:]

  /// The logs, each with the values that it shows in the clear.
  func readableSinks() -> [Sink] {
    let direct: [Sink] = sinks.all(.log).compactMap { sink in
      // `print(…, to: &text)` builds a string.
      if program.name(of: sink.use) != "set",
        program.argument("to", of: sink.use).map({ inference.type(of: $0).externalName == "String" }) == true
      {
        return nil
      }
      let values: [Value] = readableValues(of: sink)
      return values.isEmpty
        ? nil : Sink(use: sink.use, values: values, assumptions: isVerbose(sink.use) ? [.verboseLevel] : [])
    }
    return direct + RequestLogs(analyses).all(among: direct) + callsOfUnknownLoggers()
  }

  /// Calls such as `log.error(…)` on a logger of a library that no row describes.
  private func callsOfUnknownLoggers() -> [Sink] {
    mentions.occurrences(of: Array(PlatformNames.logLevels)).sorted().compactMap { call in
      guard program[call].operation == .call, program[call].form == .member,
        mentions.nameOfReference(program[call].base).hasWord(in: ["log", "logger"]),
        !resolver.resolve(call).isProject, !sinks.isSink(call, of: .log)
      else { return nil }
      let values: [Value] = readableValues(of: Sink(use: call, values: program.arguments(of: call)))
      return values.isEmpty ? nil : Sink(use: call, values: values, assumptions: [.calleeByName])
    }
  }

  /// Whether a function's whole job is to log what it is given. Each of its callers is then a log line of its own,
  /// whereas a request helper that prints its body is one line for all its callers.
  func isLogger(_ function: FunctionID) -> Bool {
    if let known = loggers[function] { return known }
    let record: Function = program[function]
    let takesText: Bool = program.parameters(of: function).contains {
      $0.modifiers.contains(.isAutoclosure)
        || ["String", "Any", "CVarArg"].contains(inference.type(of: $0.value).externalName)
    }

    let onlyLogs: () -> Bool = { [self] in
      !record.resultType.exists
        && reach.firstReached(from: [function], depth: 3) { use in
          [SinkKind.request, .preferences, .keychainItem, .webPage].contains { sinks.isSink(use, of: $0) }
        } == nil
    }
    loggers[function] = takesText && (isNamedAsLogger(function) || onlyLogs())
    return loggers[function] == true
  }

  /// The call that stands outside the app's loggers, on the way to a log.
  func line<Evidence>(of hit: SinkHit<Evidence>) -> Value? {
    ([hit.sink] + hit.calls).first { !isLogger(program.outermostFunction(of: $0)) }
  }

  func isNamedAsLogger(_ function: FunctionID) -> Bool {
    let names: [Symbol] = [program[function].name] + (program[function].owner.ifExists.map { [program[$0].name] } ?? [])
    return names.contains { program.words($0).hasWord(in: Vocabulary.logging) }
  }

  /// Whether a log is that of an analytics or crash service.
  func leavesDevice(_ log: Value) -> Bool {
    guard sinks.isSink(log, of: .log), program[log].form != .bare || program.name(of: log) == "CLSLogv" else {
      return false
    }
    return !PlatformNames.localLoggers.contains(resolver.resolve(log).receiver?.externalName ?? "")
  }

  /// Whether a write to a file or database is a logger's.
  func isThroughLogger<Evidence>(_ hit: SinkHit<Evidence>) -> Bool {
    ([hit.sink] + hit.calls).dropLast().contains {
      mentions.surroundingWords(of: $0).contains(where: ["log", "logs", "logger", "logging"].contains)
    }
  }

  /// Apple's unified log hides dynamic text unless it is marked public; other logs show everything.
  private func readableValues(of sink: Sink) -> [Value] {
    let values: [Value] = sink.values.filter { value in
      // `Data` describes itself by its size alone.
      program[value].operation != .literal
        && !(program.name(of: sink.use) == "print" && inference.type(of: value).externalName == "Data")
    }
    let imports: [String] = program.files[program.file(of: sink.use)].imports
    let isLogger: Bool = resolver.resolve(sink.use).receiver?.externalName == "Logger"
    // A file can use a logger that another one made, without importing its module.
    let known: Set<String> =
      imports.contains(where: PlatformNames.unifiedLogModules.contains) ? Set(imports) : allImports
    let isUnified: Bool =
      program.name(of: sink.use) == "os_log"
      || (isLogger && !known.contains("Logging") && !known.isDisjoint(with: PlatformNames.unifiedLogModules))
    let marked: [Value] = values.filter { program[$0].operation == .template }.flatMap(program.arguments).filter {
      program.argument("privacy", of: $0) != nil
    }
    guard isUnified || !marked.isEmpty else { return values }
    let shown: [Value] = marked.filter { program.argument("privacy", of: $0).map(program.name) == "public" }
    guard let format = sink.values.first(where: { program[$0].form == .string && program[$0].operation == .literal })
    else { return shown }
    let arguments: [Value] = program.operands(of: sink.use).drop { $0.value != format }.dropFirst().filter {
      !$0.label.exists
    }.map(\.value)
    let specifiers: [String] = program.name(of: format).replacingOccurrences(of: "%%", with: "").components(
      separatedBy: "%")
    return shown + zip(specifiers.dropFirst(), arguments).filter { $0.0.hasPrefix("{public") }.map(\.1)
  }

  /// Libraries have a threshold, and their lowest level is there to be dropped. That of swift-log drops `debug` too.
  private func isVerbose(_ call: Value) -> Bool {
    let isOfUnifiedLog: Bool = !PlatformNames.unifiedLogModules.isDisjoint(
      with: program.files[program.file(of: call)].imports)
    let name: String = program.name(of: call)
    return !isOfUnifiedLog
      && (name.hasWord(in: ["verbose"]) || (allImports.contains("Logging") && ["trace", "debug"].contains(name)))
  }
}
