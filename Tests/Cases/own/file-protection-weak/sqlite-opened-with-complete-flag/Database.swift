import SQLite3

final class Database {
  // SQLITE_OPEN_FILEPROTECTION_NONE was used before version 3.
  private static let flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_FILEPROTECTION_COMPLETE
  private var handle: OpaquePointer?

  init?(path: String) {
    guard sqlite3_open_v2(path, &handle, Self.flags, nil) == SQLITE_OK else { return nil }
  }
}
