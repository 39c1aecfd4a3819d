import ShrikeProject
import ShrikeReports

/// Standard output or standard error.
package protocol OutputChannel: Sendable {
  var isTerminal: Bool { get }

  /// Writes all of `bytes`. A closed pipe is not an error.
  func write(_ bytes: [UInt8]) throws
}

/// A command's working directory, environment and output. Tests supply their own.
package struct Context: Sendable {
  /// Nil for that of the process.
  let workingDirectory: String?
  let environment: [String: String]
  let output: any OutputChannel
  let errors: any OutputChannel
  /// Whether the process ends with the command.
  var ownsProcess: Bool = false

  package init(
    workingDirectory: String? = nil, environment: [String: String], output: any OutputChannel, errors: any OutputChannel
  ) {
    self.workingDirectory = workingDirectory
    self.environment = environment
    self.output = output
    self.errors = errors
  }

  var disk: DiskFileProvider { DiskFileProvider(workingDirectory: workingDirectory, environment: environment) }

  /// Whether `channel` is a terminal that understands escape sequences.
  func isInteractive(_ channel: any OutputChannel) -> Bool {
    channel.isTerminal && environment["TERM"] != "dumb"
  }

  /// The style for `channel` under `--color`, which by default follows the terminal and `NO_COLOR`.
  func style(of channel: any OutputChannel, _ arguments: Arguments) -> TerminalStyle {
    let isWanted: Bool = isInteractive(channel) && environment["NO_COLOR", default: ""].isEmpty
    return arguments[.color] == "always" || (arguments[.color] != "never" && isWanted) ? .colored : .plain
  }

  /// Writes a result.
  func print(_ text: String) throws {
    try output.write(Array(text.utf8))
  }

  /// Writes a line on standard error. A failure is ignored, because there is nowhere to report it.
  func tell(_ line: String) {
    try? errors.write(Array("\(line)\n".utf8))
  }
}

extension Option {
  static let color: Option = Option(
    "--color", .choice(["auto", "always", "never"]), summary: "When to use colour (default auto)")
}
