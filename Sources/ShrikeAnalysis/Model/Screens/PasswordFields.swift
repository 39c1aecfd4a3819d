import Foundation
import ShrikeIR
import ShrikeModel
import ShrikeProject

/// Finds the text fields that ask for a password, and whether they mask it.
final class PasswordFields: AnalysisPart {
  private lazy var stores: [Value] = mentions.occurrences(of: ["isSecureTextEntry", "secureTextEntry"]).filter {
    program[$0].operation == .write
  }
  private lazy var maskings: [Value] = stores.filter {
    program.arguments(of: $0).allSatisfy { program.name(of: $0) != "false" }
  }
  private lazy var masked: [Value] = maskings.flatMap(TextFields(analyses).fields(setBy:))
  private lazy var bindings: FlowGraph = TextFields(analyses).bindings(
    named: { [unowned self] in isPassword($0) }, as: "a password")
  private var reported: Set<Value> = []

  func unmasked(outlets: [Outlet]) -> [NamedSite] {
    sinks.all(.plainTextField).compactMap(captionedField)
      + stores.filter { !maskings.contains($0) }.compactMap(unmaskedField)
      + outlets.flatMap(storyboardFields) + fieldsReadAsPasswords() + controlsNamedForPasswords()
  }

  private func captionedField(_ sink: Sink) -> NamedSite? {
    guard let field = sink.values.first else { return nil }
    if program[sink.use].operation == .call {
      let origin: Origin? = bindings.origin(of: field)
      guard origin != nil || asksForPassword(sink), !hasMaskedTwin(sink.use), !isInvisible(sink.use) else { return nil }
      return NamedSite(
        site: sites.at(sink.use, from: origin).fixed(
          by: isShared(origin) ? nil : ExposureRemedies(analyses).masking(sink.use)), name: "this text field")
    }
    guard asksForPassword(sink), !isOutlet(field), isUnmasked(field), reported.insert(defUse.object(of: field)).inserted
    else { return nil }
    return NamedSite(
      site: sites.at(sink.use, steps: making(of: field)).fixed(by: ExposureRemedies(analyses).masking(sink.use)),
      name: "this text field")
  }

  /// A row that gets its binding from outside is used for other fields too.
  private func isShared(_ origin: Origin?) -> Bool { Set(origin?.route.map(program.owner(of:)) ?? []).count > 1 }

  /// A field whose masking is turned off for good.
  private func unmaskedField(_ store: Value) -> NamedSite? {
    guard let field = apis.receiver(of: store), isPassword(words.judge(control: mentions.nameOfReference(field))),
      isUnmasked(field),
      control.conditions(controlling: store).isEmpty,
      Set(reported.flatMap { resolver.resolve($0).variables }).isDisjoint(
        with: resolver.resolve(defUse.object(of: field)).variables)
    else { return nil }
    return NamedSite(
      site: sites.at(store, steps: making(of: field)).fixed(by: ExposureRemedies(analyses).masking(store)),
      name: "'\(mentions.nameOfReference(field))'")
  }

  private func storyboardFields(_ outlet: Outlet) -> [NamedSite] {
    guard !outlet.isSecureTextEntry, outlet.fieldClassName == nil, isPassword(words.judge(control: outlet.property))
    else { return [] }
    return hierarchy.variables(named: program.symbol(outlet.property)).filter { variable in
      program[variable].owner.exists && program.text(program[program[variable].owner].name) == outlet.className
        && inference.type(of: variable).externalName == "UITextField"
        && !masked.contains { resolver.resolve(defUse.object(of: $0)).variables.contains(variable) }
    }.map { variable in
      let step = Detection.Step(span: outlet.span, note: "the field is not marked as secure here")
      return NamedSite(
        site: sites.at(
          declaration: program.span(of: variable), named: "\(outlet.className).\(outlet.property)", steps: [step]),
        name: "'\(outlet.property)'")
    }
  }

  private func isUnmasked(_ field: Value) -> Bool {
    inference.type(of: field).externalName == "UITextField" && !isMasked(field)
  }

  func isMasked(_ field: Value) -> Bool { masked.contains { slices.isSame($0, as: field) } }

  /// The fields that are made in code, and whose text is handed on as a password.
  private func fieldsReadAsPasswords() -> [NamedSite] {
    let given: [Value] =
      sinks.sensitiveEntries { $0.term == "password" }.flatMap(\.values)
      + mentions.occurrences(of: ["text"]).filter { text in
        program.users(of: text).contains { program.argument("password", of: $0) == text }
      }
    return given.map(program.definition).compactMap { value in
      let text: Value = program[value].operation == .merge ? program.arguments(of: value)[0] : value
      guard program[text].operation == .read, program.name(of: text) == "text",
        let field = apis.receiver(of: text).map(defUse.object),
        isUnmasked(field), liveness.isLive(text), let variable = resolver.resolve(field).variables.first,
        cells.isFixed(variable),
        !reported.contains(where: { resolver.resolve($0).variables.contains(variable) }),
        !stores.contains(where: { program.owner(of: $0) == program[variable].owner }),
        reported.insert(field).inserted
      else { return nil }
      // A row that is used for several fields is reported where this one is made.
      let named: VariableID =
        program[field].form == .member ? cells.holder(of: program[field].base).ifExists ?? variable : variable
      let name: String = program.text(program[named].name)
      let site: Site = sites.at(
        declaration: program.span(of: named), named: program.title(of: program[named].initialValue),
        steps: [traces.step(at: text, "its text is used as a password here")])
      return NamedSite(site: site, name: "'\(name)'")
    }
  }

  /// The text fields, and the rows around one, that are made in code and named for a password.
  private func controlsNamedForPasswords() -> [NamedSite] {
    program.code.variables.ids.compactMap { row in
      let name: String = program.text(program[row].name)
      guard program[row].initialValue.exists, ["Cell", "Row", "Field", "field"].contains(where: name.hasSuffix),
        words.judge(control: name.words.dropLast().joined(separator: "_")).map({ $0.isClear && isPassword($0) })
          == true,
        let type = inference.type(of: row).nominal, isOneField(type),
        !(Array(reported) + masked).contains(where: { program[program.outermostFunction(of: $0)].variable == row }),
        !(Array(reported) + masked).contains(where: {
          slices.slice(of: $0).prefix(Limits.nearSlice).contains { program[$0].name == program[row].name }
        })
      else { return nil }
      let isMasked: Bool = stores.contains { store in
        let function: FunctionID = program.outermostFunction(of: store)
        // A factory masks only the rows that it makes.
        let applies: Bool =
          !program[function].modifiers.contains(.isStatic)
          || reach.firstReached(from: [program[row].initialValue]) { $0 == store } != nil
        return program[function].variable == row
          || applies
            && typeNames.nominal(of: program.owner(of: store)).map(hierarchy.lineage(of: type).contains) == true
          || slices.slice(of: store).prefix(Limits.nearSlice).contains { program[$0].name == program[row].name }
      }
      return isMasked
        ? nil
        : NamedSite(
          site: sites.at(
            declaration: program.span(of: row), named: program.title(of: program[row].initialValue), steps: []),
          name: "'\(name)'")
    }
  }

  /// What someone types as a `pin` is no pin on a map.
  private func isPassword(_ name: Sensitivity?) -> Bool {
    name?.dataClass == .password && (name?.strength != .weak || name?.term.hasSuffix("pin") == true)
  }

  private func asksForPassword(_ field: Sink) -> Bool {
    let caption: String = field.key.flatMap(folding.keyName) ?? ""
    let name: Sensitivity? = words.judge(name: caption.replacingOccurrences(of: "Enter", with: ""))
    return name?.isClear == true && isPassword(name)
  }

  /// Where a field is declared and made.
  private func making(of field: Value) -> [Detection.Step] {
    let object: Value = defUse.object(of: field)
    let holder: VariableID? =
      resolver.resolve(object).variables.first ?? program[program.outermostFunction(of: object)].variable.ifExists
    return (holder.map { [Detection.Step(span: program.span(of: $0), note: "the field is declared here")] } ?? [])
      + (program[object].operation == .call
        ? [Detection.Step(span: program.span(of: object), note: "the field is made here")] : [])
  }

  /// A storyboard may mask an outlet, so those are judged by the storyboard.
  private func isOutlet(_ field: Value) -> Bool {
    resolver.resolve(program.definition(of: field)).variables.contains {
      program[$0].modifiers.contains(.isOptional) && !program[$0].initialValue.exists
    }
  }

  /// A field that is never drawn only takes the keys for a row of dots.
  private func isInvisible(_ field: Value) -> Bool {
    sequence(first: field) { view in self.program.users(of: view).first { self.program[$0].base == view } }.contains {
      modifier in
      let amounts: [Double?] = program.arguments(of: modifier).map { Double(program.name(of: $0)) }
      return program.name(of: modifier) == "opacity" && amounts.allSatisfy { $0.map { $0 < 0.05 } == true }
        || program.name(of: modifier) == "frame" && amounts.count == 2
          && amounts.allSatisfy { $0.map { $0 <= 1 } == true }
    }
  }

  /// A plain field beside a secure one is the user's own choice to see the password.
  private func hasMaskedTwin(_ field: Value) -> Bool {
    let bound: (Value) -> String? = { [self] in
      program.argument("text", of: $0).map(program.definition).map(program.name)
    }
    return mentions.occurrences(of: ["SecureField"]).contains { twin in
      program[program.outermostFunction(of: twin)].owner
        == program[program.outermostFunction(of: field)].owner
        && bound(twin) == bound(field)
    }
  }

  /// Whether a type is one of the app's that is a text field, or holds exactly one.
  private func isOneField(_ type: Nominal) -> Bool {
    guard case .project(let declaration) = type else { return false }
    return hierarchy.declaration(declaration, isA: "UITextField")
      || hierarchy.fields(of: declaration).count { inference.type(of: $0).externalName == "UITextField" } == 1
  }
}
