import ShrikeIR

/// What every search asks about the same instructions again and again, whatever its state.
final class Uses: AnalysisPart {
  /// A call or access, as a search climbs to it.
  struct Use {
    let receiver: Value
    let isGuess: Bool
    let isLive: Bool
  }

  private let uses: Memo<Instruction, Use>
  private let textlessValues: Memo<Instruction, Bool>

  override init(_ analyses: Analyses) {
    uses = Memo(for: analyses.program.code.instructions)
    textlessValues = Memo(for: analyses.program.code.instructions)
    super.init(analyses)
  }

  func use(_ value: Value) -> Use {
    uses.value(for: value) {
      let isGuess: Bool = resolver.resolve(value).isGuess
      return Use(receiver: apis.receiver(of: value) ?? .absent, isGuess: isGuess, isLive: liveness.isLive(value))
    }
  }

  /// Whether a value's type is plain or a service, so that it holds no text as a whole.
  func holdsNoText(_ value: Value) -> Bool {
    textlessValues.value(for: value) {
      let type: SwiftType = inference.type(of: value)
      return traits.isPlain(type) || traits.isService(type)
    }
  }
}
