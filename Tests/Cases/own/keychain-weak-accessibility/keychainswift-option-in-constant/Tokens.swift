import KeychainSwift

func store(accessToken: String) {
  KeychainSwift().set(  // expect: keychain-weak-accessibility
    accessToken, forKey: "access", withAccess: Policy.background)
}
