import Foundation

struct Credentials {
  let username: String
  let password: String
}

func reportFailure(for attempt: Credentials) {
  #if DEBUG
    assertionFailure("Sign-in failed")
  #else
    dump(attempt)  // expect: sensitive-logging
  #endif
}
