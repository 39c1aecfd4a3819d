import Foundation

struct Stock: Decodable {
  let product: String
  let unit: String
  let amount: Double
}

func stockLine(from url: URL) async throws -> String {
  let stock = try JSONDecoder().decode(Stock.self, from: await URLSession.shared.data(from: url).0)
  let format = stock.unit == "kg" ? "%@: %.2f kg" : "%@: %.0f pieces"
  return String(format: format, stock.product, stock.amount)
}
