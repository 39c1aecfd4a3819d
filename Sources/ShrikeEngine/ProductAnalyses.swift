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
    var product: Product
    /// Apart from the product, since a set has no fixed order.
    let platforms: [String]
    let outlets: [Outlet]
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
    let cache: IRCache? = options.cacheFolder.flatMap { IRCache(folder: $0) }
    defer { cache?.trim() }
    return Workers.map(code.workspace.project.products, jobs: options.jobs) { analysis(of: $0, cache: cache) }
      .compactMap { $0 ?? nil }
  }

  private func analysis(of product: Product, cache: IRCache?) -> (analysis: ProductAnalysis, wasCached: Bool)? {
    let key: IRCache.Key? = options.takesSurveys || (cache == nil && options.memory == nil) ? nil : key(of: product)
    if let key {
      if let known: ProductAnalysis = options.memory?.recall(key) { return (known, true) }
      if let body: ArraySlice<UInt8> = cache?.body(under: key),
        let known = try? JSONDecoder().decode(ProductAnalysis.self, from: Data(body))
      {
        options.memory?.keep(known, under: key)
        return (known, true)
      }
    }
    guard !options.isOutdated(),
      let made = ProductAnalysis(
        of: codebase.app(product), rules: rules, house: options.configuration.house.rules,
        configured: options.configuration.namedInCode, countsEffort: options.countsWork,
        takesSurvey: options.takesSurveys,
        isOutdated: options.isOutdated)
    else { return nil }
    if let key {
      options.memory?.keep(made, under: key)
      if let cache, let body: Data = try? JSONEncoder().encode(made) { cache.store(body: Array(body), under: key) }
    }
    return (made, false)
  }

  /// Nil if the inputs cannot be written down, as with a number in a property list that is not finite.
  private func key(of product: Product) -> IRCache.Key? {
    var files = SHA256()
    for path in product.modules.flatMap(\.sources) {
      files.update(code.files[path] == nil ? [0] : [1] + (code.keys[path]?.bytes ?? []))
    }
    var inputs = Inputs(
      product: product, platforms: product.platforms.map(\.rawValue).sorted(), outlets: code.workspace.project.outlets,
      rules: rules.sorted(), confidence: options.configuration.minimumConfidence,
      additions: options.configuration.additions, configuration: Data(options.configuration.origin),
      countsWork: options.countsWork, code: files.finalize().hex)
    inputs.product.platforms = []
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    return (try? encoder.encode(inputs)).map { IRCache.key(for: Array($0), as: "product") }
  }
}
