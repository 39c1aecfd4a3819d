import Foundation

extension URL {
  func child(_ relativePath: String) -> URL? {
    let base = standardizedFileURL
    let candidate = base.appendingPathComponent(relativePath).standardizedFileURL
    return candidate.pathComponents.starts(with: base.pathComponents) ? candidate : nil
  }
}
