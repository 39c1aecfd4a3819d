struct Account {
  let password: String

  static let mock = Account(password: "Tr0ub4dor&3")
}
