import CloudKit

func record(from address: URL) async throws -> CKRecord? {
  let (body, _) = try await URLSession.shared.data(from: address)
  let coder = try NSKeyedUnarchiver(forReadingFrom: body)
  coder.decodingFailurePolicy = .setErrorAndReturn
  defer { coder.finishDecoding() }
  return CKRecord(coder: coder)
}
