import Foundation

struct StatementExporter {
  func export(bankStatement: String) throws {
    let file = URL.documentsDirectory.appendingPathComponent("bank-statement.csv")
    try bankStatement.write(to: file, atomically: true, encoding: .utf8)
  }
}
