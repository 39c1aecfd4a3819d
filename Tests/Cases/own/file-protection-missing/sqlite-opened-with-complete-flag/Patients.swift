import Foundation
import SQLite3

func openPatients() -> OpaquePointer? {
  let path = URL.documentsDirectory.appending(path: "patients.sqlite").path
  let flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_FILEPROTECTION_COMPLETE
  var handle: OpaquePointer?
  sqlite3_open_v2(path, &handle, flags, nil)
  sqlite3_exec(handle, "CREATE TABLE charts (ssn TEXT, diagnosis TEXT)", nil, nil, nil)
  return handle
}
