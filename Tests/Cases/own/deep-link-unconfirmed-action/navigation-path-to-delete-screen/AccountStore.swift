protocol AccountStore {
  func deleteAccount()
  func transfer(to payee: String)
}
