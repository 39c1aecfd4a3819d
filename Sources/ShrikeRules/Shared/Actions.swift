import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeSemantics

/// Judges calls by what their names say that they do.
enum Actions {
  private static let alwaysSensitive: Set<String> = Set(
    words: "approve pay transfer withdraw purchase buy logout signout revoke unlink deactivate export share")
  private static let leaving: Set<String> = ["log", "sign"]
  private static let destroying: Set<String> = Set(words: "delete remove close cancel destroy wipe erase")
  fileprivate static let undoing: Set<String> = ["revoke", "deactivate", "unlink"]
  fileprivate static let valuables: Set<String> = Set(
    words: "account user wallet profile subscription order card vault all data")
  private static let scratch: Set<String> = Set(
    words:
      "cache cached temp temporary inbox observer pending old expired stale notification notifications cookie cookies migration file files row rows item items"
  )
  private static let changing: Set<String> = Set(words: "change update reset set")
  private static let credentials: Set<String> = Set(words: "password passcode email pin credentials")
  private static let executing: Set<String> = Set(
    words: "send make submit confirm execute perform process complete authorize place accept grant do sign")
  private static let dealings: Set<String> = Set(
    words: "money payment funds transfer transaction order purchase location logout invitation invite access")
  private static let harmlessNouns: Set<String> = Set(
    words:
      "screen view controller form sheet button page url link text title prompt dialog confirmation alert flow route tapped pressed menu destination viewmodel"
  )
  private static let requesting: Set<String> = Set(
    words:
      "create call send fire submit update post add follow subscribe join redeem invite rename upload apply accept enable disable toggle trigger execute run mark block"
  )
  private static let routine: Set<String> = Set(
    words:
      "auth oauth token login code verify verification analytics track tracking event log metrics telemetry report refresh sync fetch load get register attribution"
  )
  private static let presenting: Set<String> = Set(words: "present push show navigate display")

  /// Whether a name stands for something that the user would want to be asked about.
  static func isSensitive(_ name: String) -> Bool {
    let words: [String] = name.words
    guard name.first?.isLowercase == true, let verb = words.first, !words.contains(where: harmlessNouns.contains) else {
      return false
    }
    let rest: ArraySlice<String> = words.dropFirst()
    if verb == "transfer", rest.contains(where: ["info", "file", "message"].contains) { return false }
    if ["set", "change", "switch"].contains(verb), ["server", "endpoint", "backend"].contains(rest.last) {
      return true
    }
    if alwaysSensitive.contains(verb) || (leaving.contains(verb) && rest.first == "out") { return true }
    if verb == "delete" { return !rest.contains(where: scratch.contains) || rest.contains("all") }
    if destroying.contains(verb) { return rest.last.map(valuables.contains) == true && rest.last != "all" }
    return (changing.contains(verb) && verb != "set" && rest.last.map(credentials.contains) == true)
      || (executing.contains(verb) && rest.contains(where: dealings.contains))
  }

  /// Whether a name stands for changing something, which matters if it turns out to send a request.
  static func mayChangeState(_ name: String) -> Bool {
    let words: [String] = name.words
    return words.first.map(requesting.contains) == true && !words.contains(where: harmlessNouns.contains)
  }

  /// Whether a name stands for signing in, analytics or loading: requests that a link is expected to cause.
  static func isRoutine(_ name: String) -> Bool {
    let words: [String] = name.words
    return words.contains { routine.contains($0) && !($0 == "event" && ["create", "fire"].contains(words[0])) }
  }

  /// Whether a name stands for showing a screen.
  static func presents(_ name: String) -> Bool {
    name.words.first.map(presenting.contains) == true
  }
}

extension Flow {
  /// Whether a call does something sensitive without showing anything first. Its name says what it does; its body, if
  /// in sight, says whether it asks.
  func isSensitiveAction(_ call: Value) -> Bool {
    guard program[call].operation == .call else { return false }
    if isSink(call, of: .sensitiveAction) { return true }
    let resolution: Resolution = program.resolve(call)
    guard Actions.isSensitive(program.name(of: call)), resolution.type == nil, program[call].form != .leadingDot else {
      return false
    }
    // A bare `delete` says by its receiver what it deletes.
    if program[call].form == .member,
      !Actions.isSensitive(program.name(of: call) + "_" + nameOfReference(program[call].base)),
      program.name(of: call) == "delete"
    {
      return false
    }
    guard !concernsInterface(call) else { return false }
    guard resolution.variables.allSatisfy({ program[$0].kind != .enumCase }), program.transfers(of: call).isEmpty else {
      return false
    }
    let asks: (Value) -> Bool = { [self] use in
      isSink(use, of: .confirmation) || (program[use].operation == .call && Actions.presents(program.name(of: use)))
    }
    return firstReached(from: callees(of: call), depth: 2, where: asks) == nil
  }

  /// Whether a bare verb such as `deactivate` is done to a constraint, an audio session or any screen alike.
  private func concernsInterface(_ call: Value) -> Bool {
    let name: String = program.name(of: call)
    guard Actions.undoing.contains(name) else { return false }
    let resolution: Resolution = program.resolve(call)
    let owner: SwiftType? = resolution.functions.first.map { program.selfType(in: program[$0].owner) }
    if let type = (owner ?? resolution.receiver)?.home, case .external(let typeName) = type,
      ["UI", "NS", "AV"].contains(where: typeName.hasPrefix)
    {
      return true
    }
    let receiver: String = program[call].form == .member ? nameOfReference(program[call].base) : ""
    return name == "deactivate" && !receiver.hasWord(in: Actions.valuables)
  }
}
