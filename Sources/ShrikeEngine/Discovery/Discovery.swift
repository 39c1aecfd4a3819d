import Foundation
import ShrikeModel
import ShrikeProject

/// The workspace at the named paths: from memory or the cache if every folder and file that was read for it is still
/// the same, or else found anew.
struct Discovery: Codable, Sendable {
  /// All that it depends on, beside the files and the build of Shrike.
  private struct Inputs: Encodable {
    let paths: [String]
    let options: DiscoveryOptions
    /// These two only keep other trees from taking the entry's place.
    let workingDirectory: String?
    let provider: String
  }

  /// What the analysis takes from a product's description.
  private struct Description: Encodable {
    var product: Product
    /// Apart from the product, since a set has no fixed order.
    let platforms: [String]
    let outlets: [Outlet]
  }

  /// Larger property lists are quicker to read from their own files than from the cache.
  private static let mostListValues: Int = 20_000

  let workspace: Workspace
  /// The hash of each product's description. Nil if nothing is kept, or if it cannot be written down, as with a number
  /// in a property list that is not finite.
  let productHashes: [String?]
  private(set) var wasKept: Bool = false
  private let reading: RecordingFileProvider.Record?

  /// It parses manifests, for which it needs a large stack.
  static func load(
    _ paths: [String], options: DiscoveryOptions, provider: any FileProvider, cache: IRCache?, memory: ScanMemory?
  ) throws -> Discovery {
    guard cache != nil || memory != nil else {
      let workspace: Workspace = try Workspace.load(paths, options: options, provider: provider)
      return Discovery(workspace: workspace, productHashes: workspace.project.products.map { _ in nil }, reading: nil)
    }
    let inputs = Inputs(
      paths: paths, options: options, workingDirectory: provider.realPath(of: "."), provider: "\(type(of: provider))")
    let results = KeptResults(cache: cache, memory: memory)
    let key: IRCache.Key? = KeptResults.key(for: inputs, as: "workspace")
    if let key, var known: Discovery = results.recall(key), known.reading?.holds(for: provider) == true {
      known.wasKept = true
      return known
    }
    let recorder = RecordingFileProvider(provider)
    let workspace: Workspace = try Workspace.load(paths, options: options, provider: recorder)
    let made = Discovery(
      workspace: workspace, productHashes: workspace.project.products.map { hash(of: $0, in: workspace.project) },
      reading: recorder.record)
    let lists: [PropertyList] = workspace.project.allLists
    let isSmall: Bool = lists.reduce(0) { $0 + $1.root.size } <= mostListValues
    if let key { results.keep(made, under: key, onDisk: isSmall) }
    return made
  }

  private static func hash(of product: Product, in project: Project) -> String? {
    var description = Description(
      product: product, platforms: product.platforms.map(\.rawValue).sorted(), outlets: project.outlets)
    description.product.platforms = []
    return KeptResults.key(for: description, as: "description")?.hex
  }
}

extension Project {
  fileprivate var allLists: [PropertyList] {
    infoLists + entitlements + otherLists
      + products.flatMap { $0.infoLists + $0.entitlements + $0.modules.flatMap { $0.privacyManifests ?? [] } }
  }
}

extension PropertyValue {
  /// The number of values in it. Long texts and data count as several.
  fileprivate var size: Int {
    switch content {
    case .string(let text): 1 + text.utf8.count / 256
    case .data(let bytes): 1 + bytes.count / 16
    case .bool, .number: 1
    case .array(let elements): elements.reduce(1) { $0 + $1.size }
    case .dictionary(let entries): entries.reduce(1) { $0 + $1.value.size }
    }
  }
}
