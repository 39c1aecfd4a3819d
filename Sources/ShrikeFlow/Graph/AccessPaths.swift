import ShrikeIR
import ShrikeSemantics

/// One step into a value.
enum Step: Hashable {
  /// The variable is absent if the receiver's type was not known.
  case field(Symbol, VariableID)
  case key(String)
  /// A dictionary's keys, and not its values.
  case keys
  case payload(Symbol, UInt8)
  /// What a function value returns.
  case result
  /// What a function value is called with. This step turns the search forward, towards the calls.
  case argument(UInt8)

  var variable: VariableID? {
    if case .field(_, let variable) = self { variable.ifExists } else { nil }
  }

  /// Whether the step is only a guess at structure, which text or bytes do not have.
  var isUntyped: Bool {
    switch self {
    case .key, .keys: true
    case .field(_, let variable): !variable.exists
    case .payload, .result, .argument: false
    }
  }
}

/// A list of steps: the part of a value that a search is after.
struct Path: Hashable {
  static let whole: Path = Path(id: 0)
  let id: Int32
}

/// Interns paths, so that a state holds one integer for its path.
struct AccessPaths {
  private struct Link: Hashable {
    let head: Step
    let tail: Path
  }

  private var links: [Link] = []
  private var ids: [Link: Path] = [:]

  func head(of path: Path) -> Step? { path == .whole ? nil : links[Int(path.id) - 1].head }
  func tail(of path: Path) -> Path { path == .whole ? path : links[Int(path.id) - 1].tail }

  func steps(of path: Path) -> [Step] {
    sequence(first: path) { $0 == .whole ? nil : tail(of: $0) }.compactMap(head)
  }

  /// The path with `step` in front, or nil if that would be too deep.
  mutating func pushing(_ step: Step, on path: Path) -> Path? {
    let link: Link = Link(head: step, tail: path)
    if let known = ids[link] { return known }
    guard steps(of: path).count < Limits.pathDepth, links.count < Limits.paths || path == .whole else { return nil }
    links.append(link)
    ids[link] = Path(id: Int32(links.count))
    return ids[link]
  }

  /// The path without its leading untyped steps.
  func typedPart(of path: Path) -> Path {
    var rest: Path = path
    while head(of: rest)?.isUntyped == true { rest = tail(of: rest) }
    return rest
  }
}
