import Foundation

func save(medicalRecord: Data) throws {
  try medicalRecord.write(to: .documentsDirectory.appending(path: "r.json"), options: .guarded)
}
