import Foundation

func archive(medicalRecord: Data) throws {
  try Disk.put(medicalRecord, named: "record.json")
}
