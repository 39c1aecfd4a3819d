import GRDB

struct Sessions {
  let queue: DatabaseQueue

  func purge(accessToken: String) throws {
    try queue.write { db in
      try db.execute(sql: "DELETE FROM legacy WHERE access_token = ?", arguments: [accessToken])
    }
  }
}
