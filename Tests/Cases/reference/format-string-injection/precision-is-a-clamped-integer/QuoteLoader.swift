import Foundation

struct Quote: Decodable {
  let price: Double
  let decimals: Int
}

func displayPrice(from url: URL) async throws -> String {
  let (data, _) = try await URLSession.shared.data(from: url)
  let quote = try JSONDecoder().decode(Quote.self, from: data)
  let digits = min(max(quote.decimals, 0), 8)
  return String(format: "%.\(digits)f", quote.price)
}
