import GRDB

struct ContactRepository {
  let queue: DatabaseQueue

  func names(matching term: String) async throws -> [String] {
    try await queue.read { db in
      try String.fetchAll(  // expect: sql-injection
        db, sql: "SELECT name FROM contact WHERE hidden = 0 AND name LIKE '%\(term)%'")
    }
  }
}
