import ShrikeIR

/// Finds code by the names and literals in it.
final class Mentions: ProgramPart {
  private lazy var usedNames: [Symbol] = program.usedNames
  private lazy var wordIndex: WordIndex = WordIndex(usedNames, in: program)
  private lazy var literalTexts: [Symbol] = program.code.strings.ids.filter {
    program.indexes.stringLiterals.count(of: $0) > 0
  }

  /// The instructions whose name's words pass a test, in the order of the code.
  func occurrences(where matches: ([String]) -> Bool) -> [Value] {
    usedNames.filter { matches(program.words($0)) }.flatMap(program.occurrences).sorted()
  }

  /// The same for names that have one of `words`, which is much quicker.
  func occurrences(withAnyOf words: Set<String>, where matches: ([String]) -> Bool = { _ in true }) -> [Value] {
    wordIndex.candidates(for: words).filter { program.words($0).hasWord(in: words) && matches(program.words($0)) }
      .flatMap(program.occurrences).sorted()
  }

  /// The instructions with one of these names, in the order of the code.
  func occurrences(of names: [String]) -> [Value] {
    names.flatMap { program.occurrences(of: program.symbol($0)) }.sorted()
  }

  /// The string literals whose text passes a test.
  func literals(where matches: (String) -> Bool) -> [Value] {
    literalTexts.filter { matches(program.text($0)) }.flatMap { program.indexes.stringLiterals[$0] }.sorted()
  }

  /// The string literals that are this text.
  func literals(of text: String) -> [Value] { Array(program.indexes.stringLiterals[program.symbol(text)]) }

  /// The string literals that have this text in them.
  func literals(containing part: StaticString) -> [Value] {
    literals { $0.has(part) }
  }

  /// The words in the names of the function and type around an instruction.
  func surroundingWords(of value: Value) -> [String] {
    let function: Function = program[program.outermostFunction(of: value)]
    return program.text(function.name).joiningPhrasalVerbs
      + (function.owner.exists ? program.text(program[function.owner].name).joiningPhrasalVerbs : [])
  }

  /// The name under which code refers to a value.
  func nameOfReference(_ value: Value) -> String {
    var current: Value = value
    while !program[current].name.exists || program.isWrite(current) || program[current].operation == .subscriptRead,
      program[current].base.exists
    {
      current = program[current].base
    }
    return program[current].operation == .literal ? "" : program.name(of: current)
  }
}
