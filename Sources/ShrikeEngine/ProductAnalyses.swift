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
    return Workers.map(Array(code.workspace.project.products.indices), jobs: options.jobs) { analysis(at: $0, results) }
      .compactMap { $0 ?? nil }
  }

  private func analysis(at position: Int, _ results: KeptResults) -> (analysis: ProductAnalysis, wasCached: Bool)? {
    let products: [Product] = code.workspace.project.products
    let key: IRCache.Key? = code.productHashes[position].flatMap {
      options.takesSurveys ? nil : self.key(of: products[position], hash: $0)
    }
    if let key, let known: ProductAnalysis = results.recall(key) { return (known, true) }
    guard !options.isOutdated() else { return nil }
    let app: App = codebase.app(products[position])
    // Only those that would have been in memory together anyway.
    if options.isLastInProcess, products.count - position <= options.jobs { _ = Unmanaged.passRetained(app) }
    guard
      let made = ProductAnalysis(
        of: app, rules: rules, house: options.configuration.house.rules, configured: options.configuration.namedInCode,
        countsEffort: options.countsWork, takesSurvey: options.takesSurveys, isOutdated: options.isOutdated)
    else { return nil }
    if let key { results.keep(made, under: key) }
    return (made, false)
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
