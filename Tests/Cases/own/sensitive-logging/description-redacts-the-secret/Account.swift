struct Account: CustomStringConvertible {
  let user: String
  let password: String

  var description: String { "Account(\(user), <redacted>)" }
}
