// A secret is known by its name, and followed only through operations that keep it readable. Following unknown calls
// too would make the result of `login(password)` a password.

import Foundation
import ShrikeCatalog
import ShrikeIR
import ShrikeSemantics

extension Flow {
  /// A search for data of these categories. One for an address follows properties that hold addresses, and no objects.
  package func secretSearch(
    _ categories: Set<Sensitivity.Category>, inAddress: Bool = false, throughHashes: Bool = false
  ) -> Search {
    var search: Search = Search(.content)
    search.stoppedBy = throughHashes ? .extracted : [.concealed, .extracted]
    (search.mostHops, search.remembers) = (Limits.secretHops, [.encoded, .addressOnly])
    search.judge = { [unowned self] visit in
      guard visit.isWhole else { return .proceed }
      if isNamedAsHarmless(visit.value, isAddressWanted: inAddress) { return .stop }
      let exposure: Exposure = inAddress ? .none : visit.facts.contains(.encoded) ? .encoded : .described
      let type: SwiftType = program.type(of: visit.value)
      if type.externalName == "Bool" || type.externalName == "Date" || (!throughHashes && isConcealed(visit.value)) {
        return .stop
      }
      if let verdict = judgeObject(of: type, categories, exposure) { return verdict }
      if let verdict = inAddress ? judgeQuery(visit.value, categories) : judgeEncoding(visit.value, categories) {
        return verdict
      }
      guard let (sensitivity, name) = sensitivity(of: visit.value, type), categories.contains(sensitivity.category)
      else { return mayCarryText(type) ? .proceed : .stop }
      guard !isLabel(visit.value) else { return .stop }
      guard sensitivity.isAmbiguous else { return .found(.sensitive(sensitivity, name: name)) }
      return hasHarmlessContext(visit.value) ? .stop : .foundOrBetter(.sensitive(sensitivity, name: name), doubts: 1)
    }
    return search
  }

  /// A search for any real content: not a flag, not nothing, and not something hashed, encrypted or named as harmless.
  package func contentSearch(seesObjects: Bool) -> Search {
    var search: Search = Search(.influence)
    (search.stoppedBy, search.stopsAtPlainTypes, search.collectsLeaves) = (.concealed, true, true)
    search.judge = { [unowned self] visit in
      let instruction: Instruction = program[visit.value]
      if instruction.operation == .literal {
        let isSeparator: Bool = !program.name(of: visit.value).contains { $0.isLetter || $0.isNumber }
        return instruction.form == .null || isSeparator ? .stop : .proceed
      }
      if isConcealed(visit.value) || isHarmlessToken(program.name(of: visit.value)) { return .stop }
      // An object shows by its own name and fields whether it is a secret; the key that it is stored under adds nothing.
      if visit.isWhole, let object = program.type(of: visit.value).declaration, !program.fields(of: object).isEmpty,
        seesObjects
      {
        return words.topic(of: program.text(program[object].name)) != nil
          || program.text(program[object].name).hasWord(
            in: Vocabulary.authQualifiers.subtracting(["user", "account"]).union(["token", "tokens"]))
          ? .found(.unknown) : .stop
      }
      // Where the data comes from does not matter, so the search ends at the first thing that it cannot see through.
      let isOpaque: Bool =
        instruction.operation.usesName && program.transfers(of: visit.value).isEmpty
        && guards.bodies(of: visit.value).isEmpty
      return isOpaque && !isWrapped(visit.value) ? .found(.unknown) : .proceed
    }
    return search
  }

  private func mayCarryText(_ type: SwiftType) -> Bool {
    guard let name = type.externalName, type.element == nil else { return !type.isMeta }
    return PlatformTypes.textual.contains(name) || PlatformTypes.carriers.contains(name) || name.hasSuffix("Digest")
      || name.hasPrefix("Int") || name == "Decimal" || name == "Double" || name == "NSNumber"
  }

  private func isWrapped(_ value: Value) -> Bool {
    program[value].flags.contains(.isImplicit) && program[value].operation == .read
  }
}
