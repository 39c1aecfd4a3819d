import Foundation

func secureDocuments(passport: URL, payslip: URL) throws {
  try FileManager.default.protect(passport, with: .complete)
  try FileManager.default.protect(payslip, with: .completeUntilFirstUserAuthentication)  // expect: file-protection-weak
}
