// Lookup goes from the enclosing types outward to the file, the module and the imports. A member is found through its
// receiver's type. Without that type only a signature that no other code shares is taken, and marked as a guess.

import ShrikeCatalog
import ShrikeIR

/// What the name in a read, write or call refers to, before any dynamic dispatch.
package final class Resolution {
  package fileprivate(set) var functions: [FunctionID] = []
  package fileprivate(set) var variables: [VariableID]
  /// The type that is named or, by a call, constructed.
  package let type: SwiftType?
  /// The type of the receiver, written or not; nil for a free function or global.
  package fileprivate(set) var receiver: SwiftType?
  /// The name that rows know it by: for `.init`, the type's.
  package fileprivate(set) var name: String
  /// Whether it was found by its signature alone.
  package fileprivate(set) var isGuess: Bool = false

  fileprivate init(variables: [VariableID] = [], type: SwiftType? = nil, receiver: SwiftType? = nil, name: String = "")
  {
    (self.variables, self.type, self.receiver, self.name) = (variables, type, receiver, name)
  }

  /// Whether it refers to something that the project declares.
  package var isProject: Bool { !functions.isEmpty || !variables.isEmpty || type?.declaration != nil }
}

extension Program {
  /// What a read, write, subscript or call refers to.
  package func resolve(_ value: Value) -> Resolution {
    if let known = resolutions[value] { return known }
    resolutions.set(Resolution(name: name(of: value)), for: value)
    let resolution: Resolution = computeResolution(value)
    if resolution.name.isEmpty { resolution.name = name(of: value) }
    resolutions.set(resolution, for: value)
    return resolution
  }

  /// How many calls were looked at, and how many of them neither the project nor the catalog explains.
  package func callCounts() -> (seen: Int, unresolved: Int) {
    let seen: [Value] = code.instructions.ids.filter { resolutions[$0] != nil && self[$0].operation == .call }
    return (
      seen.count,
      seen.count { !resolve($0).isProject && transfers(of: $0).isEmpty && matches(catalog.sinks, $0).isEmpty }
    )
  }

  private func computeResolution(_ value: Value) -> Resolution {
    let instruction: Instruction = self[value]
    let scope: Scope = scope(of: function(of: value))
    switch instruction.form {
    case .bare:
      return resolveBare(value, in: scope)
    case .member:
      var receiver: SwiftType = type(of: instruction.base)
      if instruction.flags.contains(.isSuper), let parent = receiver.home.flatMap({ lineage(of: $0).dropFirst().first })
      {
        receiver = .named(parent, arguments: [])
      }
      return resolveMember(value, of: receiver, in: scope)
    case .leadingDot:
      let expected: SwiftType = expectedType(of: value)
      return expected.isUnknown
        ? guessStaticMember(value, in: scope) : resolveMember(value, of: .meta(expected), in: scope)
    default:
      guard instruction.operation == .call, instruction.base.exists else { return Resolution() }
      // `[UInt8](…)` and `[Key: Value](…)` call what was parsed as a literal.
      let callee: SwiftType = type(of: instruction.base)
      let operation: Instruction.Operation = self[instruction.base].operation
      guard operation == .array || operation == .dictionary || callee.isMeta else { return Resolution() }
      return construction(of: instanceType(namedBy: instruction.base), by: value, in: scope)
    }
  }

  private func resolveBare(_ value: Value, in scope: Scope) -> Resolution {
    let name: Symbol = self[value].name
    let selfType: SwiftType = selfType(in: scope.owner)
    if text(name) == "Self" { return reference(to: selfType, by: value, in: scope) }
    for home in enclosingHomes(scope.owner) {
      if let found = findMembers(value, of: .named(home, arguments: []), isStatic: nil, in: scope) { return found }
    }
    if let declaration = typeDeclaration(name, in: scope) {
      return reference(to: type(declaredBy: declaration), by: value, in: scope)
    }
    if let found = findGlobals(value, in: scope) { return found }
    let isTypeName: Bool = text(name).isCapitalized && !text(name).utf8.contains(UInt8(ascii: "_"))
    return isTypeName ? reference(to: .external(text(name)), by: value, in: scope) : Resolution()
  }

  private func resolveMember(_ value: Value, of receiver: SwiftType, in scope: Scope) -> Resolution {
    let name: Symbol = self[value].name
    guard let home = receiver.home, !receiver.isUnknown else {
      return receiver.isUnknown ? guessMember(value, in: scope) : Resolution(receiver: receiver)
    }
    if text(name) == "init" { return construction(of: receiver.instance, by: value, in: scope) }
    if let found = findMembers(value, of: receiver, isStatic: receiver.isMeta, in: scope) { return found }
    guard receiver.isMeta else {
      // An optional has the type of what it wraps here, and the SDK's views are too many to list. So extensions of
      // those types are tried last.
      guard memberCount(named: name) > 0, catalog.transfers[text(name)].isEmpty else {
        return Resolution(receiver: receiver)
      }
      let mayBeView: Bool = receiver.externalName != nil && self[value].operation == .call
      return (["Optional"] + (mayBeView ? PlatformTypes.viewRoots(of: self.name(of: home)) : [])).lazy.compactMap {
        self.findMembers(value, of: .external($0), isStatic: false, in: scope)
      }.first ?? Resolution(receiver: receiver)
    }
    let isModule: Bool = isModule(home, in: scope)
    if let nested = nestedType(name, in: home) ?? (isModule ? globalType(name, in: scope) : nil) {
      return reference(to: type(declaredBy: nested), by: value, in: scope)
    }
    guard text(name).isCapitalized, self[value].form == .member else {
      return Resolution(receiver: receiver)
    }
    let resolution: Resolution = reference(
      to: .named(externalHome(text(name), in: home, scope: scope), arguments: []), by: value, in: scope)
    resolution.receiver = receiver
    return resolution
  }

  private func reference(to type: SwiftType, by value: Value, in scope: Scope) -> Resolution {
    let written: [SwiftType] = self.type(self[value].type, in: scope).arguments
    let specialized: SwiftType = type.home.flatMap { written.isEmpty ? nil : .named($0, arguments: written) } ?? type
    return self[value].operation == .call
      ? construction(of: specialized, by: value, in: scope) : Resolution(type: specialized)
  }

  private func construction(of type: SwiftType, by call: Value, in scope: Scope) -> Resolution {
    guard let home = type.home else { return Resolution(receiver: .unknown) }
    let resolution: Resolution = Resolution(type: type)
    let candidates: [FunctionID] = lookUp(symbol("init"), in: home) { member -> FunctionID? in
      if case .function(let id) = member, accepts(id, call) { id } else { nil }
    }
    resolution.functions = bestOverloads(candidates, for: call)
    resolution.name = name(of: home)
    if let dot = resolution.name.utf8.lastIndex(of: UInt8(ascii: ".")) {
      resolution.receiver = .meta(.external(String(resolution.name[..<dot])))
      resolution.name = String(resolution.name[dot...].dropFirst())
    }
    return resolution
  }

  private func findMembers(_ value: Value, of receiver: SwiftType, isStatic: Bool?, in scope: Scope) -> Resolution? {
    guard let home = receiver.home else { return nil }
    func find(_ name: Symbol) -> [Member] {
      lookUp(name, in: home) { member in
        let modifiers: Modifiers = modifiers(of: member)
        return (isStatic ?? modifiers.contains(.isStatic)) == modifiers.contains(.isStatic)
          && fits(member, value, in: scope) ? member : nil
      }
    }
    var found: [Member] = find(self[value].name)
    // `_name` is the storage behind a wrapped property.
    if found.isEmpty, name(of: value).utf8.first == 0x5F { found = find(symbol(String(name(of: value).dropFirst()))) }
    return resolution(of: found, for: value, receiver: receiver)
  }

  private func findGlobals(_ value: Value, in scope: Scope) -> Resolution? {
    let name: Symbol = self[value].name
    let globals: [Member] = indexes.globals[name] ?? []
    let all: [Member] = globals.count > Limits.overloads ? [] : globals.filter { fits($0, value, in: scope) }
    let visible: [Member] = nearest(all, from: scope.file, name: name) { (file(of: $0), modifiers(of: $0)) }
    return resolution(of: visible, for: value, receiver: nil)
  }

  /// Takes the member whose signature fits, if it can hardly be anything else: it has a label or extends an SDK type,
  /// its name has several words or no row knows it, and all that fit belong to one type or protocol.
  private func guessMember(_ value: Value, in scope: Scope) -> Resolution {
    let unresolved: Resolution = Resolution(receiver: .unknown)
    let name: String = name(of: value)
    let count: Int = memberCount(named: self[value].name)
    guard (1...Limits.dispatchTargets).contains(count), catalog.transfers[name].isEmpty, catalog.sinks[name].isEmpty
    else {
      return unresolved
    }
    let found: [Member] = candidates(named: self[value].name).filter {
      owner(of: $0).exists && !modifiers(of: $0).contains(.isStatic) && fits($0, value, in: scope)
    }
    let homes: [Home] = found.compactMap { home(of: owner(of: $0)) }
    guard let root = homes.first(where: { root in homes.allSatisfy { lineage(of: $0).contains(root) } }) else {
      return unresolved
    }
    let isCall: Bool = self[value].operation == .call
    let isLabelled: Bool = isCall && operands(of: value).contains { $0.label.exists }
    let isExtension: Bool = SwiftType.named(root, arguments: []).externalName != nil
    guard isExtension || (isCall && name.words.count > (isLabelled ? 1 : 2)) else { return unresolved }
    let ofRoot: [Member] = found.filter { home(of: owner(of: $0)) == root }
    let guess: Resolution = resolution(of: ofRoot, for: value, receiver: .named(root, arguments: [])) ?? unresolved
    guess.isGuess = true
    return guess
  }

  /// The SDK's parameter types are not known, so `.name` means the one constant of that name that extends an SDK type.
  private func guessStaticMember(_ value: Value, in scope: Scope) -> Resolution {
    let named: [VariableID] = self[value].operation == .read ? Array(variables(named: self[value].name)) : []
    guard named.count == 1, fits(.variable(named[0]), value, in: scope), self[named[0]].modifiers.contains(.isStatic),
      selfType(in: self[named[0]].owner).externalName != nil
    else { return Resolution(receiver: .unknown) }
    return Resolution(variables: named, receiver: .meta(selfType(in: self[named[0]].owner)))
  }

  private func resolution(of members: [Member], for value: Value, receiver: SwiftType?) -> Resolution? {
    guard !members.isEmpty else { return nil }
    let resolution: Resolution = Resolution(receiver: receiver)
    for member in members {
      switch member {
      case .function(let id): resolution.functions.append(id)
      case .variable(let id): resolution.variables.append(id)
      }
    }
    if self[value].operation == .call, !resolution.functions.isEmpty {
      resolution.functions = bestOverloads(resolution.functions, for: value)
      resolution.variables = []
    } else if !resolution.variables.isEmpty {
      resolution.functions = []
    }
    return resolution
  }

  /// Whether a member is visible and can be used in the way that `value` uses it.
  private func fits(_ member: Member, _ value: Value, in scope: Scope) -> Bool {
    if modifiers(of: member).contains(.isPrivate), file(of: member) != scope.file { return false }
    let operation: Instruction.Operation = self[value].operation
    switch member {
    case .function(let id):
      return operation == .call ? accepts(id, value) : operation == .read
    case .variable(let id):
      if operation == .subscriptRead || operation == .subscriptWrite {
        return self[id].getter.exists && accepts(self[id].getter, value)
      }
      guard operation == .call, self[id].kind != .enumCase, self[id].type.exists else { return true }
      // `path` may be a property here and a method of the SDK.
      return type(of: id).externalName.map { !PlatformTypes.textual.contains($0) && $0 != "URL" && $0 != "Bool" }
        ?? true
    }
  }

  private func candidates(named name: Symbol) -> [Member] {
    indexes.functions[name].map(Member.function) + indexes.variables[name].map(Member.variable)
  }

  private func modifiers(of member: Member) -> Modifiers {
    switch member {
    case .function(let id): self[id].modifiers
    case .variable(let id): self[id].modifiers
    }
  }

  private func owner(of member: Member) -> DeclarationID {
    switch member {
    case .function(let id): self[id].owner
    case .variable(let id): self[id].owner
    }
  }

  private func file(of member: Member) -> Int {
    switch member {
    case .function(let id): file(of: id)
    case .variable(let id): file(of: id)
    }
  }
}
