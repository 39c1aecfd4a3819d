import Foundation
import ShrikeAnalysis
import ShrikeModel
import ShrikeProject
import ShrikeRules

/// The analysis of each product: from memory or the cache if nothing that it depends on has changed, or else made anew
/// on all cores.
struct ProductAnalyses: Sendable {
  /// All that a product's result depends on, beside the build of Shrike.
  private struct Inputs: Encodable {
    /// The hash of its description.
    let product: String
    let rules: [RuleID]
    let confidence: Confidence
    let additions: CatalogAdditions
    let configuration: Data
    let countsWork: Bool
    /// The hash of the hashes of its files.
    let code: String
  }

  let code: ShippingCode
  let codebase: Codebase
  let rules: Set<RuleID>
  let options: ScanOptions

  /// In the order of the products. Some are left out once the scan is outdated.
  func all() -> [(analysis: ProductAnalysis, wasCached: Bool)] {
    defer { code.cache?.trim() }
    let results = KeptResults(cache: code.cache, memory: options.memory)
    let products: [Product] = code.workspace.project.products
    let keys: [IRCache.Key?] = zip(products, code.productHashes).map { product, hash in
      options.takesSurveys ? nil : hash.flatMap { key(of: product, hash: $0) }
    }
    let known: [ProductAnalysis?] = keys.map { $0.flatMap(results.recall) }
    let missing: [Int] = known.indices.filter { known[$0] == nil }
    var made: ArraySlice<ProductAnalysis??> = Workers.map(missing, jobs: options.jobs) { position in
      let analysis: ProductAnalysis? = self.analysis(
        of: products[position], isLast: missing.suffix(options.jobs).contains(position))
      if let analysis, let key = keys[position] { results.keep(analysis, under: key) }
      return analysis
    }[...]
    return known.compactMap { $0.map { ($0, true) } ?? (made.removeFirst() ?? nil).map { ($0, false) } }
  }

  /// `isLast` says that no other product will need its memory.
  private func analysis(of product: Product, isLast: Bool) -> ProductAnalysis? {
    guard !options.isOutdated() else { return nil }
    let app: App = codebase.app(product)
    if isLast, options.isLastInProcess { _ = Unmanaged.passRetained(app) }
    return ProductAnalysis(
      of: app, rules: rules, house: options.configuration.house.rules, configured: options.configuration.namedInCode,
      countsEffort: options.countsWork, takesSurvey: options.takesSurveys, isOutdated: options.isOutdated)
  }

  private func key(of product: Product, hash: String) -> IRCache.Key? {
    var files: [UInt8] = []
    for path in product.modules.flatMap(\.sources) {
      files += code.files[path] == nil ? [0] : [1] + (code.keys[path]?.bytes ?? [])
    }
    let inputs = Inputs(
      product: hash, rules: rules.sorted(), confidence: options.configuration.minimumConfidence,
      additions: options.configuration.additions, configuration: Data(options.configuration.origin),
      countsWork: options.countsWork, code: SHA256.hash(files).hex)
    return KeptResults.key(for: inputs, as: "product")
  }
}
