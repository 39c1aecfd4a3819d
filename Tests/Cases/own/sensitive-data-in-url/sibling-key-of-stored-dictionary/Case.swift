import Foundation

enum Field {
  static let list = "profiles"
  static let password = "password"
  static let address = "address"
}

enum Profiles {
  static var rows: [[String: String]] {
    UserDefaults.standard.value(forKey: Field.list) as? [[String: String]] ?? []
  }

  static func remember(at slot: Int, password: String) {
    var all = rows
    var row = all[slot]
    row[Field.password] = password
    all[slot] = row
    UserDefaults.standard.set(all, forKey: Field.list)
  }
}

// Only the address is read and requested.
func ping(slot: Int) {
  guard let address = Profiles.rows[slot][Field.address] else { return }
  let url = URL(string: address)!
  URLSession.shared.dataTask(with: url.appendingPathComponent("ping")).resume()
}
