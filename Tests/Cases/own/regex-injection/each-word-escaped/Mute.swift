import Foundation

func mutePattern(from url: URL) async throws -> NSRegularExpression {
  let (data, _) = try await URLSession.shared.data(from: url)
  let words = try JSONDecoder().decode([String].self, from: data)
  let any = words.map(NSRegularExpression.escapedPattern(for:)).joined(separator: "|")
  return try NSRegularExpression(pattern: any)
}
