import Foundation
import GRDB

enum LedgerDatabase {
  static func open() throws -> DatabasePool {
    try DatabasePool(path: Folders.vault().appending(path: "bank-transactions.sqlite").path)
  }
}
