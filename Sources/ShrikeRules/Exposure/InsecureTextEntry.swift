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
    let maskings: [Value] = flow.occurrences(of: ["isSecureTextEntry", "secureTextEntry"]).filter { use in
      program[use].operation == .write && program.arguments(of: use).allSatisfy { program.name(of: $0) != "false" }
    }
    let masked: [Value] = maskings.flatMap { fields(maskedBy: $0, in: flow) }
    for sink in flow.sinks(.plainTextField) {
      guard let field = sink.values.first else { continue }
      if program[sink.use].operation == .call {
        if isPassword(flow.words.judge(name: program.name(of: field))), !hasMaskedTwin(sink.use, in: flow) {
          report.at(sink.use, Verdict("this text field \(Self.consequence)"))
        }
      } else if let caption = sink.key.flatMap(program.keyName),
        isPassword(flow.words.judge(name: caption.replacingOccurrences(of: "Enter", with: ""))),
        program.type(of: field).externalName == "UITextField", !isOutlet(field, in: program),
        !masked.contains(where: { flow.isSame($0, as: field) })
      {
        let declared: [Detection.Step] = program.resolve(flow.object(of: field)).variables.map {
          Detection.Step(span: program.span(of: $0), note: "the field is declared here")
        }
        report.at(sink.use, steps: declared, Verdict("this text field \(Self.consequence)"))
      }
    }
    for outlet in report.project.outlets
    where !outlet.isSecureTextEntry && isPassword(flow.words.judge(control: outlet.property)) {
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
    flow.occurrences(of: ["SecureField"]).contains { twin in
      flow.program[flow.program.outermostFunction(of: twin)].owner
        == flow.program[flow.program.outermostFunction(of: field)].owner
        && flow.program.argument("text", of: twin).map(flow.program.name)
          == flow.program.argument("text", of: field).map(flow.program.name)
    }
  }

  /// The fields that a store masks: its receiver, what helpers are called on, and the property that it is made for.
  private func fields(maskedBy store: Value, in flow: Flow) -> [Value] {
    let program: Program = flow.program
    guard let field = program[store].base.ifExists.map(flow.object) else { return [] }
    let function: FunctionID = program.outermostFunction(of: store)
    let uses: [Value] = program[function].variable.ifExists.map(program.accesses) ?? program.uses(of: function)
    let listed: [Value] = flow.ingredients(of: field).filter { program[$0].operation == .read }
    return [field] + listed + uses
      + (program[field].operation == .selfParameter ? uses.compactMap(program.receiver) : [])
  }
}
