import Foundation

final class Bookmark: NSObject, NSSecureCoding {
  static let supportsSecureCoding = true
  let title: String

  init?(coder: NSCoder) {
    title = coder.decodeObject(of: NSString.self, forKey: "title") as String? ?? ""
  }

  func encode(with coder: NSCoder) { coder.encode(title, forKey: "title") }
}

func bookmark(at address: URL) async throws -> Bookmark? {
  let (body, _) = try await URLSession.shared.data(from: address)
  guard let envelope = try PropertyListSerialization.propertyList(from: body, format: nil) as? [String: Data],
    let item = envelope["item"]
  else { return nil }
  return try NSKeyedUnarchiver.unarchivedObject(ofClass: Bookmark.self, from: item)
}
