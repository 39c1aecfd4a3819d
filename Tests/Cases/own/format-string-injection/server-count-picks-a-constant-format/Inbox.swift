import Foundation

struct Summary: Decodable {
  let unread: Int
  let sender: String
  let datePattern: String
}

func headline(from endpoint: URL) async throws -> String {
  let (body, _) = try await URLSession.shared.data(from: endpoint)
  let summary = try JSONDecoder().decode(Summary.self, from: body)
  let dates = DateFormatter()
  dates.dateFormat = summary.datePattern
  let format = summary.unread == 1 ? "%d message from %@, %@" : "%d messages from %@, %@"
  return String(format: format, summary.unread, summary.sender, dates.string(from: .now))
}
