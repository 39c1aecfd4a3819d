/// All targets in sight, with their dependencies resolved across projects and packages.
struct TargetGraph {
  var targets: [Target]
  /// The files that were given to a target although its project does not list them.
  var adopted: Set<Int> = []
  /// For each target, those that ship as part of it.
  private(set) var parts: [[Int]] = []

  init(_ targets: [Target], inventory: Inventory) {
    self.targets = targets
    var owners: [Target.Handle: [Int]] = [:]
    for (index, target) in targets.enumerated() {
      for handle in target.handles { owners[handle, default: []].append(index) }
    }
    /// Two apps of one repository may each have a `Core`; the one that is declared nearest is meant.
    func resolve(_ link: Target.Link, from origin: Int) -> [Int] {
      let candidates: [Int] = link.handles.lazy.compactMap { owners[$0] }.first ?? []
      guard candidates.count > 1 else { return candidates }
      let nearness: [Int] = candidates.map { candidate in
        let pair: [[String]] = [origin, targets[candidate].origin].map { Path.components(of: inventory[$0].location) }
        return zip(pair[0], pair[1]).prefix { $0 == $1 }.count
      }
      let nearest: Int? = nearness.max().flatMap(nearness.firstIndex).map { targets[candidates[$0]].origin }
      return candidates.filter { targets[$0].origin == nearest }
    }

    var usedByTests: Set<Int> = []
    for target in targets {
      var held: [Int] = []
      for link in target.links {
        held += resolve(link, from: target.origin).filter { index in
          let kind: Target.Kind = targets[index].kind
          return kind == .library || kind == .appExtension || (kind != .development && link.isEmbedded)
        }
      }
      if target.kind == .development { usedByTests.formUnion(held) }
      parts.append(target.kind == .development ? [] : held)
    }
    // A library that only tests use, and that is named for them, is test code too.
    for index in usedByTests.subtracting(parts.joined()) where Self.isNamedForTests(targets[index]) {
      self.targets[index].kind = .development
      parts[index] = []
    }
  }

  /// Takes the examples that come with an app or its libraries for development code. With no such app, the examples may be
  /// what the user wants scanned, so they stay and the result is false.
  mutating func dropExamples(inventory: Inventory) -> Bool {
    func isExample(_ target: Target) -> Bool {
      let sources: [FoundFile] = target.files.map { inventory[$0] }.filter { $0.kind == .swift }
      let origin: FoundFile = inventory[target.origin]
      return origin.isInExample || showsOff(target)
        || (origin.isInLibrary && target.kind != .library && !sources.isEmpty && sources.allSatisfy(\.isInExample))
    }
    let apps: [Int] = targets.indices.filter { targets[$0].kind == .app && !isExample(targets[$0]) }
    guard !apps.isEmpty else { return false }
    for index in Set(targets.indices).subtracting(closure(of: apps)) where isExample(targets[index]) {
      targets[index].kind = .development
      parts[index] = []
    }
    return true
  }

  /// The paths of the Swift files that shipping targets compile, by their conditions.
  func filesByConditions(inventory: Inventory) -> [CompilationConditions: [String]] {
    var compilers: [String: [Int]] = [:]
    for (position, target) in targets.enumerated() where target.kind != .development {
      for id in target.files where inventory[id].kind == .swift {
        compilers[inventory[id].path, default: []].append(position)
      }
    }
    let groups = Dictionary(grouping: compilers, by: \.value).map { positions, files in
      (CompilationConditions(merging: positions.map { targets[$0].conditions }), files.map(\.key))
    }
    return Dictionary(groups, uniquingKeysWith: +)
  }

  /// The given targets and all that ship as part of them.
  func closure(of roots: [Int]) -> [Int] {
    var seen: Set<Int> = []
    var order: [Int] = roots.filter { seen.insert($0).inserted }
    var next = 0
    while next < order.count {
      order += parts[order[next]].filter { seen.insert($0).inserted }
      next += 1
    }
    return order
  }

  /// Whether an app is named as a demo or a host for previews, and its project has a larger one.
  private func showsOff(_ target: Target) -> Bool {
    let name: String = FolderNames.key(target.name)
    return target.kind == .app
      && (FolderNames.isExample(name) || ["preview", "previews"].contains(where: name.hasSuffix))
      && targets.contains { $0.kind == .app && $0.origin == target.origin && $0.files.count > target.files.count }
  }

  private static func isNamedForTests(_ target: Target) -> Bool {
    let isOffered: Bool = target.handles.contains { if case .packageProduct = $0 { true } else { false } }
    let endings: [String] = ["Testing", "TestSupport", "TestHelpers", "TestUtils", "TestUtilities", "TestKit", "Mocks"]
    return target.kind == .library && !isOffered && endings.contains(where: target.name.hasSuffix)
  }
}
