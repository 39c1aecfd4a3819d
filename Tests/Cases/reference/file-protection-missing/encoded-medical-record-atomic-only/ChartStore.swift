import Foundation

struct ChartStore {
  private let file = URL.applicationSupportDirectory.appendingPathComponent("chart.json")

  func save(_ record: MedicalRecord) throws {
    let bytes = try JSONEncoder().encode(record)
    try bytes.write(to: file, options: .atomic)  // expect: file-protection-missing
  }
}
