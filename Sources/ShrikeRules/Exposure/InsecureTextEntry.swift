import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeProject
import ShrikeSemantics

/// Reports password fields that show what is typed.
struct InsecureTextEntry: Rule {
  private static let consequence: String =
    "asks for a password but does not mask it, so it is shown and the keyboard learns it"

  let id: RuleID = "insecure-text-entry"

  func check(_ flow: Flow, report: Reporter) {
    let program: Program = flow.program
    let stores: [Value] = flow.occurrences(of: ["isSecureTextEntry", "secureTextEntry"]).filter {
      program[$0].operation == .write
    }
    let maskings: [Value] = stores.filter { program.arguments(of: $0).allSatisfy { program.name(of: $0) != "false" } }
    let masked: [Value] = maskings.flatMap { fields(maskedBy: $0, in: flow) }
    let isUnmasked: (Value) -> Bool = { field in
      program.type(of: field).externalName == "UITextField" && !masked.contains { flow.isSame($0, as: field) }
    }
    let passwords: FlowGraph = flow.graph(bindingSearch(in: flow))
    var reported: Set<Value> = []
    for sink in flow.sinks(.plainTextField) {
      guard let field = sink.values.first else { continue }
      if program[sink.use].operation == .call {
        let origin: Origin? = passwords.origin(of: field)
        guard origin != nil || asksForPassword(sink, in: flow), !hasMaskedTwin(sink.use, in: flow) else { continue }
        report.at(sink.use, from: origin, Verdict("this text field \(Self.consequence)"))
      } else if asksForPassword(sink, in: flow),
        !isOutlet(field, in: program), isUnmasked(field), reported.insert(flow.object(of: field)).inserted
      {
        report.at(sink.use, steps: making(of: field, in: flow), Verdict("this text field \(Self.consequence)"))
      }
    }
    for store in stores where !maskings.contains(store) {
      guard let field = program.receiver(of: store), isPassword(flow.words.judge(control: flow.nameOfReference(field))),
        isUnmasked(field),
        flow.conditions(controlling: store).isEmpty,
        program.resolve(flow.object(of: field)).variables.allSatisfy({
          !reported.flatMap { program.resolve($0).variables }.contains($0)
        })
      else { continue }
      report.at(
        store, steps: making(of: field, in: flow), Verdict("'\(flow.nameOfReference(field))' \(Self.consequence)"))
    }
    for outlet in report.project.outlets
    where !outlet.isSecureTextEntry && outlet.fieldClassName == nil
      && isPassword(flow.words.judge(control: outlet.property))
    {
      for variable in program.variables(named: program.symbol(outlet.property))
      where program[variable].owner.exists && program.text(program[program[variable].owner].name) == outlet.className {
        guard program.type(of: variable).externalName == "UITextField",
          !masked.contains(where: { program.resolve(flow.object(of: $0)).variables.contains(variable) })
        else { continue }
        let step: Detection.Step = Detection.Step(span: outlet.span, note: "the field is not marked as secure here")
        report.at(
          declaration: program.span(of: variable), named: "\(outlet.className).\(outlet.property)", steps: [step],
          Verdict("'\(outlet.property)' \(Self.consequence)"))
      }
    }
  }

  /// Follows a binding up through the views that pass it on, to one that is named as a password.
  private func bindingSearch(in flow: Flow) -> Search {
    var search: Search = Search(.identity)
    search.judge = { visit in
      guard flow.isBinding(flow.program.definition(of: visit.value)) else { return .stop }
      return isPassword(flow.sensitivity(ofName: flow.program[visit.value].name))
        ? .found(.marked("a password")) : .proceed
    }
    return search
  }

  /// Where a field is declared and made.
  private func making(of field: Value, in flow: Flow) -> [Detection.Step] {
    let program: Program = flow.program
    let object: Value = flow.object(of: field)
    let holder: VariableID? =
      program.resolve(object).variables.first ?? program[program.outermostFunction(of: object)].variable.ifExists
    return (holder.map { [Detection.Step(span: program.span(of: $0), note: "the field is declared here")] } ?? [])
      + (program[object].operation == .call
        ? [Detection.Step(span: program.span(of: object), note: "the field is made here")] : [])
  }

  private func asksForPassword(_ field: Sink, in flow: Flow) -> Bool {
    let caption: String = field.key.flatMap(flow.program.keyName) ?? ""
    return isPassword(flow.words.judge(name: caption.replacingOccurrences(of: "Enter", with: "")))
  }

  private func isPassword(_ sensitivity: Sensitivity?) -> Bool {
    sensitivity?.category == .password && sensitivity?.isAmbiguous == false
  }

  /// A storyboard may mask an outlet, so those are judged by the storyboard.
  private func isOutlet(_ field: Value, in program: Program) -> Bool {
    program.resolve(program.definition(of: field)).variables.contains {
      program[$0].modifiers.contains(.isOptional) && !program[$0].initialValue.exists
    }
  }

  /// A plain field beside a secure one is the user's own choice to see the password.
  private func hasMaskedTwin(_ field: Value, in flow: Flow) -> Bool {
    let bound: (Value) -> String? = {
      flow.program.argument("text", of: $0).map(flow.program.definition).map(flow.program.name)
    }
    return flow.occurrences(of: ["SecureField"]).contains { twin in
      flow.program[flow.program.outermostFunction(of: twin)].owner
        == flow.program[flow.program.outermostFunction(of: field)].owner
        && bound(twin) == bound(field)
    }
  }

  /// The fields that a store masks: its receiver, what helpers are called on, and the property that it is made for.
  private func fields(maskedBy store: Value, in flow: Flow) -> [Value] {
    let program: Program = flow.program
    guard let field = program[store].base.ifExists.map(flow.object) else { return [] }
    let function: FunctionID = program.outermostFunction(of: store)
    let uses: [Value] = program[function].variable.ifExists.map(program.accesses) ?? program.uses(of: function)
    let listed: [Value] = flow.ingredients(of: field).filter {
      program[$0].operation == .read || program[$0].operation == .bind
    }
    return [field] + listed + uses
      + (program[field].operation == .selfParameter ? uses.compactMap(program.receiver) : [])
  }
}
