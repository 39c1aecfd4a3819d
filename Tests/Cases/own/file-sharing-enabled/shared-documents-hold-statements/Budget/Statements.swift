import Foundation

func keep(bankStatement: Data) throws {
  try bankStatement.write(to: URL.documentsDirectory.appending(path: "statement.pdf"), options: .completeFileProtection)
}
