import ShrikeIR

/// Knows where a standard prescribes a constant that would be weak anywhere else.
final class StandardUses: AnalysisPart {
  func excuses(_ hit: SinkHit<Origin>, at destination: Destination) -> Bool {
    switch destination {
    case .salt, .rounds: stretchesRecoveryPhrase(hit)
    case .cipher: hit.evidence.constant?.contains("ECB") == true && buildsAnotherMode(hit.anchor)
    default: false
    }
  }

  /// BIP-39 fixes the salt and the rounds, and a random phrase cannot be guessed like a password.
  private func stretchesRecoveryPhrase(_ hit: SinkHit<Origin>) -> Bool {
    let inputs: [Value] = ([hit.sink] + hit.calls).flatMap(program.arguments)
    return (inputs + [hit.evidence.value]).contains { input in
      slices.slice(of: input).prefix(Limits.nearSlice).contains {
        program[$0].operation == .literal && program.name(of: $0) == "mnemonic"
      }
    }
  }

  /// Modes such as GCM are made of single encrypted blocks.
  private func buildsAnotherMode(_ use: Value) -> Bool {
    let function: Function = program[program.outermostFunction(of: use)]
    let names: [Symbol] = [function.name] + (function.owner.ifExists.map { [program[$0].name] } ?? [])
    return names.contains { program.words($0).hasWord(in: CryptographyWords.builtModes) }
  }
}
