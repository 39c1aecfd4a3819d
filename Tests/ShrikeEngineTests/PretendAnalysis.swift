import Foundation
import ShrikeModel
import ShrikeProject

@testable import ShrikeEngine

/// Scans whose detections are made by searching for text, to test what follows the analysis apart from any rule.
enum PretendAnalysis {
  /// Each `leak(…)` is a `sensitive-logging` finding, each `open(…)` a `path-traversal`, and each literal that starts
  /// with `sk_` a `hardcoded-secret`. `maybe(…)` is a `path-traversal` of low confidence.
  static func inspection(of files: [String], in provider: any FileProvider) throws -> Inspection {
    var inspection = Inspection(filesWithSuppressions: files)
    for path in files.sorted() {
      let text = String(decoding: SourceText(try provider.read(path)).bytes, as: UTF8.self)
      func span(_ range: Range<String.Index>) -> Span {
        Span(path: path, start: text.utf8[..<range.lowerBound].count, end: text.utf8[..<range.upperBound].count)
      }
      func add(_ pattern: String, _ rule: RuleID, adjust: (inout Detection) -> Void = { _ in }) throws {
        for match in text.matches(of: try Regex(pattern)) {
          var detection = Detection(
            rule: rule, severity: .high, confidence: .high, message: "found \(text[match.range])",
            span: span(match.range),
            statement: span(match.range), declaration: "run()", subject: rule.rawValue)
          adjust(&detection)
          inspection.detections.append(detection)
        }
      }
      try add(#"leak\([^)]*\)"#, "sensitive-logging")
      try add(#"open\([^)]*\)"#, "path-traversal")
      try add(#"maybe\([^)]*\)"#, "path-traversal") { $0.confidence = .low }
      try add(#""sk_[^"]*""#, "hardcoded-secret") { $0.secrets = [$0.span] }
    }
    return inspection
  }

  static func scan(_ files: [String: String], adjust: (inout ScanOptions) -> Void = { _ in }) throws -> Scan {
    var options = ScanOptions()
    options.today = "2030-06-15"
    adjust(&options)
    let provider = MemoryFileProvider(files)
    let scanned = files.keys.filter { path in options.paths.contains { Path.contains($0, path) } }
    return Scan(try inspection(of: scanned, in: provider), provider: provider, options: options)
  }
}

extension ScanResult {
  /// Each finding as `path:line`.
  var places: [String] { findings.map { "\($0.location.path):\($0.location.line)" } }
}
