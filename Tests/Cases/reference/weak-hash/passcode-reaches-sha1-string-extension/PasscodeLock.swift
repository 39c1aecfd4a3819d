import Foundation

struct PasscodeLock {
  let storedDigest: Data

  func accepts(passcode: String) -> Bool {
    passcode.fingerprint == storedDigest
  }
}
