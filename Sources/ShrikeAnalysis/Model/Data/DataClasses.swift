// A secret is known by its name, and followed only through operations that keep it readable. Following unknown calls
// too would make the result of `login(password)` a password.

import Foundation
import ShrikeIR

/// Decides what kind of sensitive data a value is.
final class DataClasses: AnalysisPart {
  private lazy var anyData: FlowGraph = analyses.graph(secretSearch(.all))
  private var textCarriers: QuickMap<String, Bool> = [:]

  /// A search for data of these classes. One for an address follows properties that hold addresses, and no objects.
  func secretSearch(
    _ classes: Set<DataClass>, inAddress: Bool = false, throughHashes: Bool = false, onScreen: Bool = false
  ) -> Search {
    var search = Search(.content)
    search.stoppedBy = throughHashes ? .extracted : [.concealed, .extracted]
    (search.mostHops, search.remembers) = (Limits.secretHops + (inAddress ? 2 : 0), [.encoded, .addressOnly])
    search.judge = { [unowned self] visit in
      guard visit.isWhole else {
        return visit.part.map { judge($0, of: visit.value, classes, onScreen: onScreen) } ?? .proceed
      }
      let type: SwiftType = inference.type(of: visit.value)
      if counterEvidence.isNamedAsHarmless(visit.value, isAddressWanted: inAddress) || type.externalName == "Bool"
        || type.externalName == "Date" || (!throughHashes && counterEvidence.isConcealed(visit.value))
        || counterEvidence.isRedacted(visit.value)
      {
        return .stop
      }
      let exposure: Exposure = inAddress ? .none : visit.facts.contains(.encoded) ? .encoded : .described
      return secretObjects.judge(visit.value, of: type, classes, exposure)
        ?? judge(visit.value, of: type, classes, inAddress: inAddress, usesCount: !throughHashes)
    }
    return search
  }

  /// The surest class of data that a value holds, with the route from where that shows.
  func origin(of value: Value) -> Origin? { anyData.origin(of: value) }

  private func judge(_ value: Value, of type: SwiftType, _ classes: Set<DataClass>, inAddress: Bool, usesCount: Bool)
    -> Search.Verdict
  {
    let onward: Search.Verdict = mayCarryText(type) ? .proceed : .stop
    guard let name = secretNames.name(of: value, type) ?? (inAddress ? secretNames.queryName(of: value) : nil) else {
      if let made = secretUses.dataClass(madeBy: value), classes.contains(made) {
        return .found(
          .sensitive(made, name: mentions.nameOfReference(program[value].base)),
          program[value].operation == .update ? [.knownByUse] : [])
      }
      guard usesCount, let used = secretUses.dataClass(of: value), classes.contains(used) else {
        return inAddress ? onward : secretObjects.judgeReply(value, classes) ?? onward
      }
      return .foundOrBetter(.sensitive(used, name: program.name(of: value)), [.knownByUse])
    }
    guard classes.contains(name.sensitivity.dataClass) else { return onward }
    guard !counterEvidence.isLabel(value) else { return .stop }
    guard let assumptions = evidence.assumptions(for: name.sensitivity, at: [name.value]) else {
      // A dictionary has other entries.
      return name.value == value ? .stop : .proceed
    }
    let kind: Origin.Kind = .sensitive(name.sensitivity.dataClass, name: name.text)
    return assumptions.doubt == 0 ? .found(kind, assumptions) : .foundOrBetter(kind, assumptions)
  }

  /// A wrapper's content is what the wrapper is named as. On a screen, so is any figure in a balance or a reading.
  private func judge(_ part: Symbol, of whole: Value, _ classes: Set<DataClass>, onScreen: Bool) -> Search.Verdict {
    let isContent: Bool = Vocabulary.contentNames.contains(program.text(part))
    guard isContent || onScreen, [.read, .bind, .parameter].contains(program[whole].operation) else { return .proceed }
    let type: Symbol = inference.type(of: whole).innermost.declaration.map { program[$0].name } ?? .absent
    let named: (name: Sensitivity, text: String)? =
      secretNames.name(of: whole, .unknown).map { ($0.sensitivity, $0.text) }
      ?? secretNames.sensitivity(ofName: type).map { ($0, program.text(type)) }
    guard let (name, text) = named, classes.contains(name.dataClass), name.strength != .weak,
      isContent ? name.isClear || onScreen : [.finance, .health].contains(name.dataClass),
      program.words(part).last.map(Vocabulary.harmlessNouns.contains) != true,
      !counterEvidence.isLabel(whole)
    else { return .proceed }
    return .foundOrBetter(.sensitive(name.dataClass, name: text), [.partOfData])
  }

  /// A search for any real content: not a flag, not nothing, and not something hashed, encrypted or named as harmless.
  func contentSearch(seesObjects: Bool) -> Search {
    var search = Search(.influence)
    (search.stoppedBy, search.stopsAtPlainTypes, search.collectsLeaves) = (.concealed, true, true)
    search.judge = { [unowned self] visit in
      let instruction: Instruction = program[visit.value]
      if instruction.operation == .literal {
        let text: String = program.name(of: visit.value)
        return instruction.form == .string && SecretForms.couldBeValue(text) ? .proceed : .stop
      }
      if counterEvidence.isConcealed(visit.value) || counterEvidence.isHarmlessToken(program.name(of: visit.value)) {
        return .stop
      }
      // An object shows by its own name and fields whether it is a secret; the key that it is stored under adds nothing.
      if visit.isWhole, let object = inference.type(of: visit.value).declaration, !hierarchy.fields(of: object).isEmpty,
        seesObjects
      {
        return words.topic(of: program.text(program[object].name)) != nil
          || program.words(program[object].name).hasWord(
            in: Vocabulary.authQualifiers.subtracting(["user", "account"]).union(["token", "tokens"]))
          ? .found(.unknown) : .stop
      }
      // Where the data comes from does not matter, so the search ends at the first thing that it cannot see through.
      let isOpaque: Bool =
        instruction.operation.usesName && apis.transfers(of: visit.value).isEmpty
        && callGraph.bodies(of: visit.value).isEmpty
      return isOpaque && !isWrapped(visit.value) ? .found(.unknown) : .proceed
    }
    return search
  }

  /// A search for the encryption or hash that a value comes out of.
  func concealmentSearch() -> Search {
    var search = Search(.content)
    search.mostHops = Limits.secretHops
    search.judge = { [unowned self] visit in
      counterEvidence.isConcealed(visit.value)
        || apis.transfers(of: visit.value).contains { $0.row.grants?.contains(.concealed) == true }
        ? .found(.marked("")) : .proceed
    }
    return search
  }

  private func mayCarryText(_ type: SwiftType) -> Bool {
    guard let name = type.externalName, type.element == nil else { return !type.isMeta }
    if let known = textCarriers[name] { return known }
    let carries: Bool =
      PlatformTypes.textual.contains(name) || PlatformTypes.carriers.contains(name) || name.hasSuffix("Digest")
      || PlatformTypes.isKey(name) || name.hasPrefix("Int") || ["Decimal", "Double", "NSNumber"].contains(name)
    textCarriers.set(carries, for: name)
    return carries
  }

  private func isWrapped(_ value: Value) -> Bool {
    program[value].flags.contains(.isImplicit) && program[value].operation == .read
  }
}
