import ShrikeModel

/// Reads the files that describe a project, and keeps a problem for each one that cannot be used.
final class FileLoader {
  let provider: any FileProvider
  let inventory: Inventory
  private(set) var problems: Set<Problem> = []
  private var lists: [Int: PropertyList?] = [:]
  private var configs: [String: Xcconfig?] = [:]
  private var entryPoints: [Int: Bool] = [:]

  init(provider: any FileProvider, inventory: Inventory) {
    self.provider = provider
    self.inventory = inventory
  }

  /// What `reader` makes of a file. If it fails, the problem ends with `consequence`.
  func load<Value>(
    _ path: String, consequence: String = "skipped", reader: ([UInt8]) throws(ReadError) -> Value
  ) -> Value? {
    let file: [UInt8]
    do {
      file = try provider.read(path)
    } catch {
      problems.insert(Problem(path: path, reason: "\(error.reason); \(consequence)"))
      return nil
    }
    do {
      return try reader(file)
    } catch {
      problems.insert(Problem(path: path, line: error.line, reason: "\(error.reason); \(consequence)"))
      return nil
    }
  }

  /// A property list or entitlements file.
  func propertyList(_ id: Int) -> PropertyList? {
    if let known = lists[id] { return known }
    let path: String = inventory[id].path
    let list: PropertyList? = load(path) { file throws(ReadError) in
      if file.contains(0), ArraySlice(file.filter { $0 != 0 }).firstOffset(of: "shrike:ignore") != nil {
        problems.insert(
          Problem(path: path, reason: "suppression comments count only in UTF-8; save it as UTF-8", kind: .notice))
      }
      return try PropertyList(path: path, file: file)
    }
    lists[id] = .some(list)
    return list
  }

  /// The xcconfig file at a location. One that was not found is no problem: CocoaPods and teams generate them.
  /// One that git ignores is not read, so that every checkout gives the same findings.
  func xcconfig(at location: String) -> Xcconfig? {
    if let known = configs[location] { return known }
    let config: Xcconfig? = inventory.file(at: location).flatMap { id in
      let path: String = inventory[id].path
      guard let text = load(path, reader: SourceText.init(_:)) else { return nil }
      if !text.isUTF8 { problems.insert(Problem(path: path, reason: SourceText.notUTF8)) }
      return Xcconfig(path: path, text: text)
    }
    configs[location] = .some(config)
    return config
  }

  /// Whether a Swift file holds an app's entry point.
  func startsApp(_ id: Int) -> Bool {
    if let known = entryPoints[id] { return known }
    let starts: Bool = inventory[id].kind == .swift && provider.startsApp(at: inventory[id].path)
    entryPoints[id] = starts
    return starts
  }

  /// Whether an Objective-C file implements an app or scene delegate.
  func isObjectiveCDelegate(_ id: Int) -> Bool {
    guard inventory[id].kind == .objectiveC else { return false }
    let stem: String = Path.stem(of: inventory[id].path)
    if stem.hasSuffix("AppDelegate") || stem.hasSuffix("SceneDelegate") { return true }
    let text: ArraySlice<UInt8> = ((try? provider.read(inventory[id].path)) ?? [])[...]
    let methods: [StaticString] = [
      "didFinishLaunchingWithOptions:(", "willConnectToSession:(", "applicationWillResignActive:(UIApplication",
    ]
    return methods.contains { text.firstOffset(of: $0) != nil }
  }
}
