import Foundation

struct Report: Decodable {
  let folder: String
  let name: String
  let csv: String
}

func downloadReport(from url: URL, into base: URL) async throws {
  let (data, _) = try await URLSession.shared.data(from: url)
  let report = try JSONDecoder().decode(Report.self, from: data)
  guard !report.name.contains(".."), !report.name.contains("/") else { return }
  let file = base.appendingPathComponent(report.folder).appendingPathComponent(report.name)
  try report.csv.write(to: file, atomically: true, encoding: .utf8)  // expect: path-traversal
}
