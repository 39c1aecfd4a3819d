struct AccountSwitcher {
  func activate(user: String, password: String) -> Account {
    let account = Account(user: user, password: password)
    print("Switched to \(account)")
    return account
  }
}
