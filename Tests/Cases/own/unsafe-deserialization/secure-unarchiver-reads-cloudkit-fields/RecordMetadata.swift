import CloudKit

enum RecordMetadata {
  static func record(from data: Data) throws -> CKRecord? {
    let coder = try NSKeyedUnarchiver(forReadingFrom: data)
    coder.requiresSecureCoding = true
    defer { coder.finishDecoding() }
    return CKRecord(coder: coder)
  }
}
