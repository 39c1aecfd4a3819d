import Foundation

struct Layout: Codable { let widgets: [String] }

/// Replaces NSKeyedUnarchiver.unarchiveObject(with:) from version 1.
enum LayoutArchive {
  static func unarchiveObject(with data: Data) -> Layout? {
    try? PropertyListDecoder().decode(Layout.self, from: data)
  }
}

func pullLayout(from url: URL) async throws -> Layout? {
  let (data, _) = try await URLSession.shared.data(from: url)
  return LayoutArchive.unarchiveObject(with: data)
}
