import Foundation

/// The results of earlier scans, in a server's memory and in the cache.
struct KeptResults {
  let cache: IRCache?
  let memory: ScanMemory?

  /// The hash of all that a result depends on; nil if that cannot be written down.
  static func key(for inputs: some Encodable, as purpose: String) -> IRCache.Key? {
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    return (try? encoder.encode(inputs)).map { IRCache.key(for: Array($0), as: purpose) }
  }

  func recall<Value: Decodable & Sendable>(_ key: IRCache.Key) -> Value? {
    if let known: Value = memory?.recall(key) { return known }
    guard let body: ArraySlice<UInt8> = cache?.body(under: key),
      let known = try? JSONDecoder().decode(Value.self, from: Data(body))
    else { return nil }
    memory?.keep(known, under: key)
    return known
  }

  func keep(_ value: some Encodable & Sendable, under key: IRCache.Key, onDisk: Bool = true) {
    memory?.keep(value, under: key)
    let encoder = JSONEncoder()
    encoder.outputFormatting = .withoutEscapingSlashes
    // An empty entry still takes the place of an outdated one.
    cache?.store(body: Array((onDisk ? try? encoder.encode(value) : nil) ?? Data()), under: key)
  }
}
