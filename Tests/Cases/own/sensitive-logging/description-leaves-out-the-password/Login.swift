import Foundation

struct Login: CustomStringConvertible {
  let server: String
  let password: String
  var description: String { "Login(server: \(server), password: <redacted>)" }
}

func connect(_ login: Login) {
  print("Connecting with \(login)")
}
