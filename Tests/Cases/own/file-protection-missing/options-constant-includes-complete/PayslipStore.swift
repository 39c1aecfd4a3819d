import Foundation

struct PayslipStore {
  func save(payslip: Data, bankStatement: Data) throws {
    try payslip.write(to: .documentsDirectory.appending(path: "payslip.pdf"), options: .confidential)
    try bankStatement.write(to: .documentsDirectory.appending(path: "statement.pdf"), options: .confidential)
  }
}
