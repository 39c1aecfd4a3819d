import Foundation
import SQLite3
import ZIPFoundation

struct Backup {
  let database: URL

  func open() -> OpaquePointer? {
    var handle: OpaquePointer?
    let flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_FILEPROTECTION_COMPLETE
    sqlite3_open_v2(database.path, &handle, flags, nil)
    return handle
  }

  func pack(into archive: URL) throws {
    try FileManager.default.zipItem(at: database, to: archive, compressionMethod: .none)
  }
}
