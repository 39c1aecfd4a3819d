import Foundation

func export(bankStatement: String) throws -> URL {
  let file = URL.documentsDirectory.appending(path: "statement.csv")
  try bankStatement.write(to: file, atomically: true, encoding: .utf8)
  try file.lockDown()
  return file
}
