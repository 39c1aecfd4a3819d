import ShrikeIR

/// A named type, as the place where members are looked up.
enum Nominal: Hashable, QuickKey, Sendable {
  case project(DeclarationID)
  /// A type of the SDK or a library, by its qualified name.
  case external(String)

  var hashWord: UInt64 {
    switch self {
    case .project(let id): id.hashWord
    case .external(let name): name.hashWord
    }
  }
}

/// A type, as far as light inference can tell. An optional is the same as what it wraps.
indirect enum SwiftType: Sendable {
  case unknown
  case named(Nominal, arguments: [SwiftType])
  /// The type itself, as in `Foo` or `Foo.self`.
  case meta(SwiftType)
  /// The parameters, and then the result.
  case function([SwiftType])
  case tuple([(label: Symbol, type: SwiftType)])
  case generic(Symbol, constraint: SwiftType)

  static func external(_ name: String, _ arguments: SwiftType...) -> SwiftType {
    .named(.external(name), arguments: arguments)
  }

  /// Where the members of this type, or of its instances, are looked up.
  var nominal: Nominal? {
    switch self {
    case .named(let nominal, _): nominal
    case .meta(let type), .generic(_, let type): type.nominal
    case .unknown, .function, .tuple: nil
    }
  }

  /// The declaration of a project's type.
  var declaration: DeclarationID? {
    switch self {
    case .named(.project(let id), _): id
    case .meta(let type), .generic(_, let type): type.declaration
    default: nil
    }
  }

  /// The name of an SDK or library type.
  var externalName: String? {
    switch self {
    case .named(.external(let name), _): name
    case .meta(let type), .generic(_, let type): type.externalName
    default: nil
    }
  }

  var isMeta: Bool {
    if case .meta = self { true } else { false }
  }

  /// Whether nothing is known that would help to find a member.
  var isUnknown: Bool {
    switch self {
    case .unknown: true
    case .function, .tuple, .named(.project, _): false
    case .named(.external(let name), _): name.utf8.first == UInt8(ascii: "A") && (name == "Any" || name == "AnyObject")
    case .meta(let type), .generic(_, let type): type.nominal == nil || type.isUnknown
    }
  }

  var instance: SwiftType {
    if case .meta(let type) = self { type } else { self }
  }

  /// The generic arguments, or the types of a tuple's elements.
  var arguments: [SwiftType] {
    switch self {
    case .named(_, let arguments), .function(let arguments): arguments
    case .tuple(let elements): elements.map(\.type)
    case .meta(let type): type.arguments
    case .unknown, .generic: []
    }
  }

  /// What a collection, publisher or result holds.
  var element: SwiftType? {
    externalName.flatMap { PlatformTypes.containers[$0] }.map {
      arguments.indices.contains($0) ? arguments[$0] : .unknown
    }
  }

  /// What is left when all containers are taken off.
  var innermost: SwiftType { element?.innermost ?? self }

  /// The type with generic parameters replaced.
  func substituting(_ bindings: [Symbol: SwiftType]) -> SwiftType {
    guard !bindings.isEmpty else { return self }
    switch self {
    case .generic(let name, _): return bindings[name] ?? self
    case .named(let nominal, let arguments):
      return .named(nominal, arguments: arguments.map { $0.substituting(bindings) })
    case .meta(let type): return .meta(type.substituting(bindings))
    case .function(let parts): return .function(parts.map { $0.substituting(bindings) })
    case .tuple(let elements): return .tuple(elements.map { ($0.label, $0.type.substituting(bindings)) })
    case .unknown: return self
    }
  }

  /// Learns generic parameters from the type that stands where this one is declared.
  func bind(to actual: SwiftType, in bindings: inout [Symbol: SwiftType]) {
    if case .generic(let name, _) = self {
      if !actual.isUnknown, bindings[name] == nil { bindings[name] = actual }
    } else if case .meta(let type) = self {
      type.bind(to: actual.instance, in: &bindings)
    } else {
      for (declared, given) in zip(arguments, actual.arguments) { declared.bind(to: given, in: &bindings) }
    }
  }

  /// The generic parameters and associated types that it mentions.
  var genericNames: [Symbol] {
    if case .generic(let name, _) = instance { [name] } else { arguments.flatMap(\.genericNames) }
  }

  /// The type without the arguments that lie deeper than `depth`, so that nesting cannot make it grow without bound.
  func pruned(to depth: Int) -> SwiftType {
    guard isDeeper(than: depth) else { return self }
    guard depth > 0 else { return nominal.map { .named($0, arguments: []) } ?? .unknown }
    switch self {
    case .named(let nominal, let arguments):
      return .named(nominal, arguments: arguments.map { $0.pruned(to: depth - 1) })
    case .tuple(let elements): return .tuple(elements.map { ($0.label, $0.type.pruned(to: depth - 1)) })
    default: return self
    }
  }

  private func isDeeper(than depth: Int) -> Bool {
    arguments.contains { depth == 0 || $0.isDeeper(than: depth - 1) }
  }
}
