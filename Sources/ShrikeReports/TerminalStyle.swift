import ShrikeModel

/// Colours text for a terminal, or leaves it as it is.
package enum TerminalStyle: Sendable {
  case plain, colored

  /// An ANSI graphic rendition.
  package enum Ink: String, Sendable {
    case bold = "1"
    case faint = "2"
    case red = "1;31"
    case green = "1;32"
    case yellow = "1;33"
    case magenta = "1;35"
    case cyan = "1;36"
  }

  /// `text` in `ink`.
  package func callAsFunction(_ text: String, _ ink: Ink) -> String {
    self == .plain ? text : "\u{1b}[\(ink.rawValue)m\(text)\u{1b}[0m"
  }
}

extension Severity {
  var ink: TerminalStyle.Ink {
    switch self {
    case .critical: .magenta
    case .high: .red
    case .medium: .yellow
    case .low: .cyan
    }
  }
}
