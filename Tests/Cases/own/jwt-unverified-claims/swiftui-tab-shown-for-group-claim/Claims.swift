import Foundation

enum Claims {
  static func read(_ token: String) -> [String: Any] {
    guard let middle = token.split(separator: ".").dropFirst().first else { return [:] }
    var text = middle.replacingOccurrences(of: "-", with: "+").replacingOccurrences(of: "_", with: "/")
    text += String(repeating: "=", count: (4 - text.count % 4) % 4)
    return Data(base64Encoded: text).flatMap { try? JSONSerialization.jsonObject(with: $0) as? [String: Any] } ?? [:]
  }
}
