import ShrikeIR

/// A function or variable of a type.
enum Member {
  case function(FunctionID)
  case variable(VariableID)
}

/// The members of all types, by their name and then by their type's first declaration.
final class MemberIndex {
  private typealias Row = (type: DeclarationID, member: Member)

  /// Those of one name are sorted by type, and those of one type are in the order of the code.
  private let members: [Member]
  /// The type of each.
  private let types: [DeclarationID]
  private let byName: Buckets<String, Row>

  init(_ program: Program) {
    var owners: [(key: DeclarationID, id: DeclarationID)] = []
    for id in program.code.declarations.ids {
      if let type = program.typeNames.nominal(of: id).flatMap(program.hierarchy.firstDeclaration) {
        owners.append((type, id))
      }
    }
    let declarations = Buckets(owners, keyCount: program.code.declarations.count)
    var found: [Row] = []
    var names: [(key: Symbol, id: ID<Row>)] = []
    func add(_ member: Member, named name: Symbol, to type: DeclarationID) {
      if name.exists { names.append((name, ID(found.count))) }
      found.append((type, member))
    }
    for type in program.code.declarations.ids {
      for declaration in declarations[type] {
        for id in program.indexes.functionsByOwner[declaration] where !program[id].variable.exists {
          add(.function(id), named: program[id].name, to: type)
        }
        for id in program.indexes.variablesByOwner[declaration] {
          add(.variable(id), named: program[id].name, to: type)
        }
      }
    }
    byName = Buckets(names, keyCount: program.code.strings.count)
    (members, types) = (byName.all.map { found[$0.index].member }, byName.all.map { found[$0.index].type })
  }

  func members(named name: Symbol, of type: DeclarationID) -> ArraySlice<Member> {
    let named: Range<Int> = byName.positions(of: name)
    var (low, high): (Int, Int) = (named.lowerBound, named.upperBound)
    while low < high {
      let middle: Int = (low + high) / 2
      if types[middle] < type { low = middle + 1 } else { high = middle }
    }
    while high < named.upperBound, types[high] == type { high += 1 }
    return members[low..<high]
  }
}
