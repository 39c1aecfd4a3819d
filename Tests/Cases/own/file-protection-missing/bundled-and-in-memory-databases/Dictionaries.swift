import Foundation
import GRDB
import SQLite3

func openWordList() throws -> DatabaseQueue {
  var configuration = Configuration()
  configuration.readonly = true
  return try DatabaseQueue(
    path: Bundle.main.path(forResource: "words", ofType: "sqlite")!, configuration: configuration)
}

func openScratch() -> OpaquePointer? {
  var handle: OpaquePointer?
  sqlite3_open(":memory:", &handle)
  return handle
}
