import Foundation

struct Style: Decodable { let format: String }
func today(from url: URL) async throws -> String {
  let (data, _) = try await URLSession.shared.data(from: url)
  let formatter = DateFormatter()
  formatter.dateFormat = try JSONDecoder().decode(Style.self, from: data).format
  return formatter.string(from: .now)
}
