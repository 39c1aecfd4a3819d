import SQLite3

final class LedgerDatabase {
  private var handle: OpaquePointer?

  func open(path: String) {
    sqlite3_open_v2(  // expect: file-protection-weak
      path, &handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_FILEPROTECTION_NONE, nil)
    sqlite3_exec(handle, "CREATE TABLE IF NOT EXISTS accounts (iban TEXT, balance INT)", nil, nil, nil)
  }
}
