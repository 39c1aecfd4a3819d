import Foundation

struct Report: Decodable {
  let name: String
  let csv: String
}

func downloadReport(from url: URL, into base: URL) async throws {
  let (data, _) = try await URLSession.shared.data(from: url)
  let report = try JSONDecoder().decode(Report.self, from: data)
  if report.name.isEmpty || report.name.contains("..") || report.name.contains("/") {
    throw CocoaError(.fileWriteInvalidFileName)
  }
  try report.csv.write(to: base.appendingPathComponent(report.name), atomically: true, encoding: .utf8)
}
