import FMDB
import SQLite3

func openLedger(path: String) -> FMDatabaseQueue? {
  let base = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX
  return FMDatabaseQueue(path: path, flags: base | SQLITE_OPEN_FILEPROTECTION_COMPLETE)
}
