import Foundation

final class AccountList {
  private var accounts: [Account] = []

  func add(_ account: Account) throws {
    accounts.append(account)
    let blob = try JSONEncoder().encode(accounts)
    UserDefaults(suiteName: "group.com.example.social")?.set(  // expect: credential-outside-keychain
      blob, forKey: "accounts")
  }
}
