// A name is only a first guess. A clear one, such as `accessToken`, stands unless something speaks against it. A weak
// one, such as `token`, needs evidence, and without any it gives a finding of low confidence.

import ShrikeIR

/// Weighs a name against what the code does with the value.
final class Evidence: AnalysisPart {
  /// What has to be assumed for some values to be what their name says; nil if they are something else.
  func assumptions(for name: Sensitivity, at values: [Value], in owner: DeclarationID? = nil) -> Assumptions? {
    if values.contains(where: { secretUses.dataClass(of: $0) != nil }) { return [] }
    guard !name.isClear else { return [.clearName] }
    let context: [String] =
      values.flatMap(context) + (owner.map { program.text(program[$0].name).joiningPhrasalVerbs } ?? [])
    if context.contains(where: Vocabulary.harmlessContexts.contains)
      || values.contains(where: counterEvidence.hasHarmlessOrigin)
    {
      return nil
    }
    if name.strength == .likely { return [.likelyName] }
    if values.contains(where: counterEvidence.isMadeLocally) { return nil }
    // The `token` of an upload's record is qualified by that type, as `uploadToken` would be.
    let holders: [DeclarationID] = values.flatMap(owners) + (owner.map { [$0] } ?? [])
    if holders.contains(where: qualifiesItsFields) { return [.weakName] }
    if secretUses.confirms(name) { return [.nameUsedAsSecret] }
    // `credential` in a property called `credential` confirms nothing.
    let confirming: Set<String> = Vocabulary.confirmingContexts(for: name.dataClass).subtracting([
      name.term, name.term + "s",
    ])
    if context.contains(where: confirming.contains) || holders.contains(where: { completes(name, $0) })
      || values.contains(where: { isInFunction(namedFor: name.dataClass, $0) })
    {
      return [.nameInContext]
    }
    return program.isExcerpt && !values.contains(where: counterEvidence.comesFromOtherData)
      ? [.weakNameInExcerpt] : [.weakName]
  }

  /// The words in the names of the code around a value, of the type that holds it, and of the calls that take it.
  private func context(of value: Value) -> [String] {
    guard program[value].operation.usesName else { return mentions.surroundingWords(of: value) }

    let receiver: String = program[value].form == .member ? mentions.nameOfReference(program[value].base) : ""
    return mentions.surroundingWords(of: value) + receiver.joiningPhrasalVerbs
      + owners(of: value).flatMap { program.text(program[$0].name).joiningPhrasalVerbs }
  }

  /// Whether the function's name completes the value's, as in `saveRefreshToken(_ token:)`.
  private func isInFunction(namedFor dataClass: DataClass, _ value: Value) -> Bool {
    let named: Sensitivity? = secretNames.sensitivity(ofName: program[program.outermostFunction(of: value)].name)
    return named?.isClear == true && named?.dataClass == dataClass
  }

  private func owners(of value: Value) -> [DeclarationID] {
    program[value].operation.usesName
      ? resolver.resolve(value).variables.prefix(1).compactMap { program[$0].owner.ifExists } : []
  }

  private func qualifiesItsFields(_ owner: DeclarationID) -> Bool {
    let name: String = program.text(program[owner].name)
    let isRecord: Bool =
      program[owner].kind == .structure || traits.isDecodable(owner) || !databases.savedFields(of: owner).isEmpty
    return isRecord && name.hasWord(in: Vocabulary.harmlessQualifiers.subtracting(["request", "task"]))
      && !name.joiningPhrasalVerbs.contains(where: Vocabulary.signingIn.contains)
  }

  /// Whether a type's name makes that of its field clear, as `Session` does for `token`.
  private func completes(_ name: Sensitivity, _ owner: DeclarationID) -> Bool {
    name.term == "token" && words.judge(name: program.text(program[owner].name) + "Token")?.isClear == true
      && program.words(program[owner].name).last.map(["session", "user", "login"].contains) == true
  }
}
