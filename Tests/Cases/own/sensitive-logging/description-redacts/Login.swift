import Foundation

struct Login: CustomStringConvertible {
  let server: String
  let password: String
  var description: String { "Login(\(server), ***)" }
}
func failed(_ login: Login) { print("Refused \(login)") }
