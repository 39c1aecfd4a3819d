struct Grant: Decodable {
  let idToken: String
  let region: String
}

struct Authenticator {
  func complete(_ grant: Grant) {
    SecureStorage.shared["region"] = grant.region
    SecureStorage.shared["identity"] = grant.idToken  // expect: credential-outside-keychain
  }
}
