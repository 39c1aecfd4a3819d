import Foundation

struct StatementExporter {
  let folder = URL.documentsDirectory

  func export(bankStatement: String, index: Data) throws {
    let indexFile = folder.appendingPathComponent("index.bin")
    let statementFile = folder.appendingPathComponent("bank-statement.csv")
    try index.write(to: indexFile)
    try bankStatement.write(to: statementFile, atomically: true, encoding: .utf8)  // expect: file-protection-missing
    try FileManager.default.setAttributes([.protectionKey: FileProtectionType.complete], ofItemAtPath: indexFile.path)
  }
}
