import Foundation
import ShrikeModel
import ShrikeProject

/// A small seeded generator (xorshift), so that a failing property test fails again.
struct Seeded: RandomNumberGenerator {
  var state: UInt64

  mutating func next() -> UInt64 {
    state ^= state << 13
    state ^= state >> 7
    state ^= state << 17
    return state
  }
}

/// An XML property list whose entries start on line 3.
func plist(_ entries: String = "") -> String {
  "<?xml version=\"1.0\"?>\n<plist version=\"1.0\"><dict>\n\(entries)\n</dict></plist>\n"
}

/// A tree in memory with `files`, and with a file with no content to speak of at each of `empty`.
func load(
  _ files: [String: String] = [:], empty: [String] = [], paths: [String] = ["."],
  options: DiscoveryOptions = DiscoveryOptions()
) throws -> Workspace {
  let all = files.merging(empty.map { ($0, $0.hasSuffix(".swift") ? "" : "{}") }) { first, _ in first }
  return try Workspace.load(paths, options: options, provider: MemoryFileProvider(all))
}

extension Workspace {
  /// Each product as `name kind: module[files] ...`, without the files' folders and extensions.
  var outline: [String] {
    project.products.map { product in
      let modules = product.modules.map { "\($0.name)[\($0.sources.map(Path.stem).joined(separator: " "))]" }
      return "\(product.name) \(product.kind): \(modules.joined(separator: " "))"
    }
  }
}

extension Span {
  /// `path:line` in `files`.
  func place(in files: [String: String]) -> String {
    "\(path):\(SourceText(Array(files[path, default: ""].utf8)).line(at: start))"
  }
}

/// One target of a project file that a test writes.
struct TestTarget {
  var name: String
  var type = "application"
  var files: [String] = []
  /// The settings of the Release and the Debug configuration.
  var settings = ""
  var debugSettings = ""
  var xcconfig: String?
  /// Built files, such as `Core.framework`, that it links and that it embeds.
  var links: [String] = []
  var embeds: [String] = []
  var packages: [String] = []
  var folders: [String] = []

  var product: String { name + (type == "framework" ? ".framework" : type == "app-extension" ? ".appex" : ".app") }
}

/// The text of a `project.pbxproj`. `unused` files are in the navigator only, and `objects` is added as it is.
func pbxproj(_ targets: [TestTarget], unused: [String] = [], objects: String = "") -> String {
  func list(_ ids: [String]) -> String { "(" + ids.map { "\"\($0)\"," }.joined() + ")" }
  let files = Set(targets.flatMap(\.files) + targets.compactMap(\.xcconfig) + unused).sorted()
  let built = Set(targets.flatMap { [$0.product] + $0.links + $0.embeds }).sorted()
  var lines = files.map { "\"\($0)\" = {isa = PBXFileReference; path = \"\($0)\"; sourceTree = \"<group>\"; };" }
  lines += built.map { "\"\($0)\" = {isa = PBXFileReference; path = \"\($0)\"; sourceTree = BUILT_PRODUCTS_DIR; };" }
  lines += (files + built).map { "\"use \($0)\" /* in a phase */ = {isa = PBXBuildFile; fileRef = \"\($0)\"; };" }
  for target in targets {
    let id = target.name
    let base = target.xcconfig.map { "baseConfigurationReference = \"\($0)\";" } ?? ""
    lines += target.packages.map { "\($0) = {isa = XCSwiftPackageProductDependency; productName = \($0); };" }
    lines.append(
      """
      \(id) = {isa = PBXNativeTarget; name = \(id); productType = "com.apple.product-type.\(target.type)";
        productReference = \(target.product); buildPhases = (\(id).sources, \(id).copy); buildConfigurationList = \(id).list;
        packageProductDependencies = \(list(target.packages)); fileSystemSynchronizedGroups = \(list(target.folders)); };
      \(id).sources = {isa = PBXSourcesBuildPhase; files = \(list((target.files + target.links).map { "use " + $0 })); };
      \(id).copy = {isa = PBXCopyFilesBuildPhase; files = \(list(target.embeds.map { "use " + $0 })); };
      \(id).list = {isa = XCConfigurationList; buildConfigurations = (\(id).debug, \(id).release); };
      \(id).debug = {name = Debug; buildSettings = {\(target.debugSettings)}; };
      \(id).release = {name = Release; \(base) buildSettings = {\(target.settings)}; };
      """)
  }
  return """
    // !$*UTF8*$!
    { rootObject = root; objects = {
    root = {isa = PBXProject; mainGroup = main; targets = \(list(targets.map(\.name))); };
    main = {isa = PBXGroup; children = \(list(files + targets.flatMap(\.folders))); sourceTree = "<group>"; };
    \(lines.joined(separator: "\n"))
    \(objects)
    }; }
    """
}

/// A folder on disk that is removed with the value.
final class TemporaryFolder {
  let path = Path.join(NSTemporaryDirectory(), "shrike-test-" + UUID().uuidString)

  init(_ files: [String: String]) throws {
    for (name, text) in files {
      try FileManager.default.createDirectory(atPath: Path.parent(of: self[name]), withIntermediateDirectories: true)
      try Data(text.utf8).write(to: URL(fileURLWithPath: self[name]))
    }
  }

  deinit { try? FileManager.default.removeItem(atPath: path) }

  subscript(name: String) -> String { Path.join(path, name) }

  func load(_ paths: [String] = ["."], from folder: String = ".") throws -> Workspace {
    try Workspace.load(paths, provider: DiskFileProvider(workingDirectory: self[folder]))
  }

  func git(_ arguments: String...) throws {
    let process = Process()
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = ["git", "-C", path] + arguments
    process.environment = ProcessInfo.processInfo.environment.filter { !$0.key.hasPrefix("GIT_") }
    try process.run()
    process.waitUntilExit()
  }
}
