import ShrikeIR

/// One step into a value.
enum Step: Hashable {
  /// The variable is absent if the receiver's type was not known.
  case field(Symbol, VariableID)
  case key(String)
  /// A dictionary's keys, and not its values.
  case keys
  /// The case is absent if the enum's type was not known.
  case payload(Symbol, UInt8, VariableID)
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
struct AccessPath: Hashable {
  static let whole: AccessPath = AccessPath(id: 0)
  let id: Int32
}

/// Interns paths, so that a state holds one integer for its path.
final class AccessPaths {
  private struct Link: QuickKey {
    let head: Step
    let tail: AccessPath

    var hashWord: UInt64 {
      let step: UInt64 =
        switch head {
        case .field(let name, let variable), .payload(let name, _, let variable):
          name.hashWord.mixing(variable.index << 32)
        case .key(let key): key.hashWord
        case .keys, .result, .argument: 0
        }
      return step.mixing(Int(tail.id))
    }
  }

  private var links: [Link] = []
  private var ids: QuickMap<Link, AccessPath> = [:]

  func head(of path: AccessPath) -> Step? { path == .whole ? nil : links[Int(path.id) - 1].head }
  func tail(of path: AccessPath) -> AccessPath { path == .whole ? path : links[Int(path.id) - 1].tail }

  func steps(of path: AccessPath) -> [Step] {
    sequence(first: path) { $0 == .whole ? nil : self.tail(of: $0) }.compactMap(head)
  }

  private func depth(of path: AccessPath) -> Int { path == .whole ? 0 : 1 + depth(of: tail(of: path)) }

  /// The path with `step` in front, or nil if that would be too deep.
  func pushing(_ step: Step, on path: AccessPath) -> AccessPath? {
    let link = Link(head: step, tail: path)
    if let known = ids[link] { return known }
    guard depth(of: path) < Limits.pathDepth, links.count < Limits.paths || path == .whole else { return nil }
    links.append(link)
    ids.set(AccessPath(id: Int32(links.count)), for: link)
    return ids[link]
  }

  /// The path without its leading untyped steps.
  func typedPart(of path: AccessPath) -> AccessPath {
    var rest: AccessPath = path
    while head(of: rest)?.isUntyped == true { rest = tail(of: rest) }
    return rest
  }
}
