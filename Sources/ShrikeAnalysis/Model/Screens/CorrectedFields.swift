import ShrikeIR
import ShrikeModel
import ShrikeProject

/// Finds the fields for secrets whose text the keyboard corrects, and so learns.
final class CorrectedFields: AnalysisPart {
  private static let classes: Set<DataClass> = [.recoveryPhrase, .cryptoKey, .identity]

  /// The stores after which a field learns nothing.
  private lazy var remedies: [Value] = mentions.occurrences(of: [
    "autocorrectionType", "isSecureTextEntry", "keyboardType", "isEditable", "isUserInteractionEnabled", "isEnabled",
    "inputView",
  ]).filter { store in
    guard program[store].operation == .write, let value = program.arguments(of: store).first.map(program.name) else {
      return false
    }
    return switch program.name(of: store) {
    case "autocorrectionType": value == "no"
    case "isSecureTextEntry": value != "false"
    case "keyboardType": PlatformNames.numberPads.contains(value)
    case "inputView": true
    default: value == "false"
    }
  }

  func all(outlets: [Outlet]) -> [NamedSite] {
    program.product.mayRunOnIOS ? controls(outlets: outlets) + views() : []
  }

  private func isSecret(_ name: Sensitivity?) -> Bool {
    name.map { $0.isClear && Self.classes.contains($0.dataClass) } == true
  }

  private func controls(outlets: [Outlet]) -> [NamedSite] {
    program.code.variables.ids.compactMap { id in
      let name: String = program.text(program[id].name)
      guard program[id].kind == .stored, program[id].owner.exists, name.utf8.count > 5,
        isSecret(secretNames.sensitivity(ofControl: program[id].name)),
        ["UITextField", "UITextView"].contains(where: { hierarchy.type(inference.type(of: id), isA: $0) }),
        !isRemedied(id)
      else { return nil }
      let owner: String = program.text(program[program[id].owner].name)
      // A storyboard that is out of sight may have turned correction off.
      let drawn: [Outlet] = outlets.filter { $0.className == owner && $0.property == name }
      guard program[id].initialValue.exists || drawn.contains(where: \.learnsText) else { return nil }
      return NamedSite(
        site: sites.at(declaration: program.span(of: id), named: "\(owner).\(name)", steps: []), name: "'\(name)'")
    }
  }

  private func isRemedied(_ field: VariableID) -> Bool {
    let lineage: [Nominal] = inference.type(of: field).nominal.map(hierarchy.lineage) ?? []
    return remedies.contains { store in
      let owner: SwiftType = typeNames.selfType(in: program.owner(of: store))
      return (owner.declaration != nil && owner.nominal.map(lineage.contains) == true)
        || program[program.outermostFunction(of: store)].variable == field
        || TextFields(analyses).fields(setBy: store).contains {
          program[defUse.object(of: $0)].operation.usesName
            && resolver.resolve(defUse.object(of: $0)).variables.contains(field)
        }
    }
  }

  private func views() -> [NamedSite] {
    let bindings: FlowGraph = TextFields(analyses).bindings(named: { [unowned self] in isSecret($0) }, as: "a secret")
    return mentions.occurrences(of: ["TextField", "TextEditor"]).compactMap { field in
      guard program[field].operation == .call, !resolver.resolve(field).isProject,
        let text = program.argument("text", of: field),
        let origin = bindings.origin(of: text), !(origin.route + [field]).contains(where: isUnderRemedy)
      else { return nil }
      return NamedSite(
        site: sites.at(field, from: origin).fixed(by: ExposureRemedies(analyses).autocorrection(field)),
        name: "the field for '\(program.name(of: origin.value))'")
    }
  }

  /// A modifier applies to all that is written inside the view that it follows.
  private func isUnderRemedy(_ view: Value) -> Bool {
    let place: TextRange = program[view].range
    return program[program.outermostFunction(of: view)].body.contains { modifier in
      program[modifier].operation == .call && program[modifier].range.start <= place.start
        && place.end <= program[modifier].range.end
        && (isRemedy(modifier)
          || reach.firstReached(
            from: bodies(ofModifier: modifier), depth: 1,
            where: { isRemedy($0) || bodies(ofModifier: $0).flatMap { program[$0].body }.contains(where: isRemedy) })
            != nil)
    }
  }

  private func isRemedy(_ modifier: Value) -> Bool {
    let argument: String? = program.arguments(of: modifier).first.map(program.name)
    return switch program.name(of: modifier) {
    case "autocorrectionDisabled", "disableAutocorrection": argument != "false"
    case "keyboardType": argument.map(PlatformNames.numberPads.contains) == true
    case "disabled": argument == "true"
    default: false
    }
  }

  /// The code of one of the app's own modifiers: a method of views, or a `ViewModifier`.
  private func bodies(ofModifier call: Value) -> [FunctionID] {
    guard program.name(of: call) == "modifier" else {
      return callGraph.callees(of: call).filter { program[$0].kind == .function }
    }
    return program.arguments(of: call).compactMap { inference.type(of: $0).nominal }.flatMap(hierarchy.functions(of:))
  }
}
