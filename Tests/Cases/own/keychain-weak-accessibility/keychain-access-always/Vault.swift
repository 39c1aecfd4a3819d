import KeychainAccess

struct Vault {
  private let keychain = Keychain(service: "vpn").accessibility(.always)  // expect: keychain-weak-accessibility

  func keep(password: String) { keychain["password"] = password }
}
