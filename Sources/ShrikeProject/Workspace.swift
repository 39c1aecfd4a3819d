import ShrikeModel

/// What there is to scan at the paths that the user named.
///
/// A path inside a project brings in the whole of each product that it is part of, since data flows across files and
/// a protection may be anywhere. Such a scan's report is then narrowed with `isRequested`.
package struct Workspace: Codable, Sendable {
  /// The Swift files of all products, sorted. Like all paths here, they are relative to the working directory.
  package let sources: [String]
  package let project: Project
  /// The Swift files that are released with each set of flags. A file that no target compiles is under none.
  private let filesByConditions: [CompilationConditions: [String]]
  /// The files that were themselves named, which are scanned even if they turn out to be tests.
  package let namedFiles: Set<String>
  /// The number of files and folders below the named paths that were left out. A pruned folder counts once.
  package let excluded: Int
  /// What could not be read, sorted.
  package let problems: [Problem]
  /// The files below the named paths that have one of the options' `watchedNames`.
  package let watchedFiles: [String]
  /// Where the package managers keep their lock files. Not all of these need exist.
  package let lockFiles: [String]
  /// The files that were read only because they lie around the named paths.
  private let surroundings: Set<String>

  /// The flags of each of those files, by path.
  package var conditions: [String: CompilationConditions] {
    Dictionary(uniqueKeysWithValues: filesByConditions.flatMap { flags, paths in paths.map { ($0, flags) } })
  }

  /// Whether `path` is a named path or lies below one, as opposed to elsewhere in the same product.
  package func isRequested(_ path: String) -> Bool { !surroundings.contains(path) }

  /// Whether a file of this name is source code, or describes a project.
  package static func isProjectFile(_ path: String) -> Bool {
    FoundFile.Kind(name: path) != nil || ["pbxproj", "xcproj", "h", "c", "cpp"].contains(Path.fileExtension(of: path))
  }

  /// Finds the shipping files at `paths` and reads the project files that say how they ship.
  ///
  /// It throws only for a path that does not exist. Anything else that cannot be read becomes a problem.
  /// It parses manifests, so a deeply nested one needs a large stack.
  package static func load(
    _ paths: [String], options: DiscoveryOptions = DiscoveryOptions(), provider: any FileProvider
  ) throws(FileError) -> Workspace {
    var roots: [ScanRoot] = []
    for path in paths { roots.append(try ScanRoot(path, provider: provider)) }
    // A path inside another goes first, so that it is scanned even where the outer one's walk would leave it out.
    roots.sort { ($0.location, $0.path) > ($1.location, $1.path) }

    var walker = Walker(options: options, provider: provider)
    for (position, root) in roots.enumerated() {
      if root.kind == .folder {
        walker.walk(root, position: position)
      } else {
        walker.add(file: root, position: position)
      }
    }
    var enclosedRoots: Set<Int> = []
    var takesSurroundings = false
    // Files of one folder have the same surroundings, and a hook may name thousands.
    var projectsAround: [String: ScanRoot?] = [:]
    for (position, root) in roots.enumerated() {
      let key: String = root.kind == .folder ? root.location + "/" : Path.parent(of: root.location)
      let project: ScanRoot? = projectsAround[key] ?? root.surroundings(provider: provider)
      projectsAround[key] = .some(project)
      guard let surroundings = project ?? root.looseSurroundings(provider: provider) else { continue }
      takesSurroundings = takesSurroundings || project == nil
      enclosedRoots.insert(position)
      walker.walk(surroundings, position: nil)
    }

    func read(_ inventory: Inventory) -> (FileLoader, Membership) {
      let loader = FileLoader(provider: provider, inventory: inventory)
      // Projects and packages among tests are fixtures.
      func descriptions(_ kind: FoundFile.Kind) -> [Int] {
        inventory.ids(of: kind).filter { !inventory[$0].isInTestFolder }
      }
      let projects: [XcodeProject] = descriptions(.xcodeProject).compactMap { XcodeProject($0, loader: loader) }
      let targets: [Target] =
        LocalPods(loader: loader).targets(with: projects, podfiles: descriptions(.podfile))
        + descriptions(.manifest).flatMap { PackageTargets($0, loader: loader)?.targets ?? [] }
      let membership = Membership(
        projects: projects, targets: targets, enclosedRoots: enclosedRoots, takesSurroundings: takesSurroundings,
        inventory: inventory)
      return (loader, membership)
    }
    var (loader, membership): (FileLoader, Membership) = read(walker.finish())
    // Only the project files can say that a folder which the walk passed over holds compiled code.
    if walker.recover(membership.shippingTargets.flatMap(\.inputs)) { (loader, membership) = read(walker.finish()) }

    let gaps: [Problem] = Gaps(
      walker: walker, inventory: loader.inventory, roots: roots, options: options, provider: provider
    )
    .problems(targets: membership.shippingTargets, loose: membership.loose)
    let lostRoots: [Problem] = options.productRoots.filter { provider.realPath(of: $0) == nil }.map {
      Problem(path: $0, reason: "this product root does not exist; ignored", kind: .notice)
    }
    return Workspace(
      walker: walker, loader: loader, membership: membership,
      chosenRoots: options.productRoots.compactMap(provider.realPath), problems: gaps + lostRoots)
  }

  private init(walker: Walker, loader: FileLoader, membership: Membership, chosenRoots: [String], problems: [Problem]) {
    let inventory: Inventory = loader.inventory
    let resources = Resources(loader: loader)
    let declared: [Product] = ProductAssembler(
      graph: membership.graph, resources: resources, loader: loader, hasFiltered: walker.hasFiltered
    ).products()
    var loose: [Product] = LooseProducts(
      files: membership.loose, resources: resources, loader: loader, hasFilteredObjectiveC: walker.hasFilteredObjectiveC
    ).products(chosenRoots: chosenRoots, isBesideApp: declared.contains { $0.kind == .app })
    let inline = InlineLists(loader: loader)
    for index in loose.indices {
      let sources: [String] = loose[index].modules.flatMap(\.sources)
      func isBeside(_ list: PropertyList) -> Bool { sources.contains { Path.contains(Path.parent(of: list.path), $0) } }
      loose[index].infoLists += inline.infoLists.filter(isBeside)
      loose[index].entitlements += inline.entitlements.filter(isBeside)
    }
    let surroundings: Set<String> = Set(inventory.files.filter { $0.root == nil }.map(\.path))
    func isRequested(_ list: PropertyList) -> Bool {
      !surroundings.contains(list.path) || list.root.entries.contains { !surroundings.contains($0.value.span.path) }
    }

    var project: Project = resources.project(targets: membership.shippingTargets, looseFiles: membership.loose)
    project.infoLists += inline.infoLists
    project.entitlements += inline.entitlements
    project.infoLists.removeAll { !isRequested($0) }
    project.entitlements.removeAll { !isRequested($0) }
    project.products = (declared + loose).filter { product in
      product.modules.contains { !surroundings.isSuperset(of: $0.sources) }
        || (product.infoLists + product.entitlements).contains(where: isRequested)
    }
    self.project = project
    self.surroundings = surroundings
    sources = Set(project.products.flatMap { $0.modules.flatMap(\.sources) }).sorted()
    filesByConditions = membership.graph.filesByConditions(inventory: inventory)
    namedFiles = Set(inventory.files.filter(\.isNamed).map(\.path))
    watchedFiles = walker.watched
    lockFiles = walker.lockFiles
    excluded = walker.excluded + membership.excluded.count
    self.problems =
      (problems + inline.problems + walker.problems + loader.problems.filter { !surroundings.contains($0.path) })
      .sorted()
  }
}
