/// A flag of a command, or an option that takes a value. Parsing, help and completions all read this description.
struct Option: Sendable {
  /// What follows an option's name.
  enum Value: Sendable {
    case choice([String])
    case file
    case folder
    case rule
    case text(placeholder: String)

    /// A choice among the cases of an enumeration.
    static func choice<Choice: CaseIterable & RawRepresentable<String>>(of type: Choice.Type) -> Value {
      .choice(type.allCases.map(\.rawValue))
    }

    var placeholder: String {
      switch self {
      case .choice: "NAME"
      case .file: "FILE"
      case .folder: "DIR"
      case .rule: "ID"
      case .text(let placeholder): placeholder
      }
    }
  }

  static let help: Option = Option("--help", summary: "Show this help")

  let name: String
  /// Nil for a flag.
  let value: Value?
  let summary: String

  init(_ name: String, _ value: Value? = nil, summary: String) {
    self.name = name
    self.value = value
    self.summary = summary
  }
}
