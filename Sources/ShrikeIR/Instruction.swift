/// One operation in SSA form.
///
/// Enums are stored as raw bytes, so that any bit pattern read from a cache is a valid record.
package struct Instruction: Sendable, BitwiseCopyable {
  package enum Operation: UInt8, Sendable {
    /// Syntax with no meaning of its own here, such as a macro; `operands` are its lowered children.
    case unknown
    /// `name` is the text and `form` the kind.
    case literal
    /// Parameter number `index` of the function.
    case parameter
    /// `self` on entry to the function.
    case selfParameter
    /// `base` under the local name `name` or, without a name, one use of a local.
    case bind
    /// Reads `name`. Whether that is a property, global, function or type is not known in one file.
    case read
    /// Stores the operand in `name`, and yields the changed `base`.
    case write
    case subscriptRead
    /// Stores the last operand under the others, and yields the changed `base`.
    case subscriptWrite
    case call
    /// `base` after the call that is the operand, which may have changed it. `index` is 0 for the receiver, or else
    /// one more than the position of the `inout` argument.
    case update
    /// A closure, local function or key path, whose body is `function`.
    case closure
    case array
    /// Keys and values in turn.
    case dictionary
    case tuple
    /// An interpolated string or a chain of `+`.
    case template
    /// The operator `name`.
    case operatorCall
    /// Any element of the sequence `base`.
    case element
    /// Associated value number `index` of `base`, which is the enum case `name`.
    case payload
    case cast
    /// Whether `base` is not nil.
    case isPresent
    /// Whether `base` is the enum case `name`.
    case isCase
    /// One operand for each predecessor of the block.
    case phi
    /// Any of the operands, as for `??` or a variable that a closure changes.
    case merge
    /// Returns `base`, if any. The operands are `self` and the `inout` parameters as they are left, labelled by name.
    case exit
  }

  /// How a name is written, or the kind of a literal.
  package enum Form: UInt8, Sendable {
    case plain
    /// `name`; `base` is `self`, where there is one.
    case bare
    /// `base.name`
    case member
    /// `.name`
    case leadingDot
    case string, integer, float, boolean, null, regex
  }

  package struct Flags: OptionSet, Sendable, BitwiseCopyable {
    package let rawValue: UInt8

    package init(rawValue: UInt8) {
      self.rawValue = rawValue
    }

    /// The value is some version of `self`.
    package static var isSelf: Flags { Flags(rawValue: 1) }
    /// A write that only puts back a part that was changed, as to `a.b` in `a.b.c = x`.
    package static var writesBack: Flags { Flags(rawValue: 2) }
    /// A read of `$name`.
    package static var isProjected: Flags { Flags(rawValue: 4) }
    /// A call or read on `super`.
    package static var isSuper: Flags { Flags(rawValue: 8) }
    /// A trailing closure, whose label is left out, or code that the compiler writes for a wrapper or observer.
    package static var isImplicit: Flags { Flags(rawValue: 16) }
    /// A call under `await`.
    package static var isAwaited: Flags { Flags(rawValue: 32) }
  }

  private var operationCode: UInt8
  private var formCode: UInt8
  package var flags: Flags = []
  package var index: UInt8 = 0
  package var name: Symbol
  package var base: Value
  package var operands: Run<Operand> = Run()
  package var type: TypeReferenceID = .absent
  package var function: FunctionID = .absent
  package var block: BlockID = .absent
  package var range: TextRange
  package var statement: TextRange = TextRange()

  package init(
    _ operation: Operation, _ form: Form = .plain, name: Symbol = .absent, base: Value = .absent, at range: TextRange
  ) {
    operationCode = operation.rawValue
    formCode = form.rawValue
    self.name = name
    self.base = base
    self.range = range
  }

  package var operation: Operation {
    get { Self.decoded(operationCode, upTo: Operation.exit) }
    set { operationCode = newValue.rawValue }
  }

  package var form: Form { Self.decoded(formCode, upTo: Form.regex) }

  /// The case at a position, or the first if there is none. `init(rawValue:)` would be a call from other targets, and
  /// these are read more often than anything else.
  @inline(__always)
  package static func decoded<Case>(_ code: UInt8, upTo last: Case) -> Case {
    unsafeBitCast(code <= unsafeBitCast(last, to: UInt8.self) ? code : 0, to: Case.self)
  }
}

/// An input of an instruction, with its argument label if it has one.
package struct Operand: Sendable, BitwiseCopyable {
  package var value: Value
  package var label: Symbol

  package init(_ value: Value, label: Symbol = .absent) {
    self.value = value
    self.label = label
  }
}

/// Straight-line code. Instructions name their block; a block only knows how it is entered.
package struct Block: Sendable, BitwiseCopyable {
  package var function: FunctionID
  package var predecessors: Run<Edge>

  package init(function: FunctionID, predecessors: Run<Edge>) {
    self.function = function
    self.predecessors = predecessors
  }
}

/// A way into a block. Only the edges that close a loop come from a later block or the same one.
package struct Edge: Sendable, BitwiseCopyable {
  package enum Kind: Int32, Sendable {
    case always
    case whenTrue
    case whenFalse
    /// The condition is a `try` expression that did not throw, or the element of a loop that ran to its end.
    case succeeded
  }

  package var source: BlockID
  package var condition: Value
  private var kindCode: Int32

  package init(from source: BlockID, _ kind: Kind = .always, condition: Value = .absent) {
    self.source = source
    self.condition = condition
    kindCode = kind.rawValue
  }

  package var kind: Kind { Kind(rawValue: kindCode) ?? .always }
}
