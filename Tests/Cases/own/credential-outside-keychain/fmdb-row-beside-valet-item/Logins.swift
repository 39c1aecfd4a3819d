import FMDB
import Valet

struct Logins {
  let database: FMDatabase
  let valet: Valet

  func add(user: String, password: String) throws {
    try valet.setString(password, forKey: user)
    try database.executeUpdate("INSERT INTO logins (user) VALUES (?)", values: [user])
  }
}
