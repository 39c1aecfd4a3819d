final class KioskLock {
  private(set) var isUnlocked = false

  func badgeScanned(_ token: String) {
    switch Role(token: token) {  // expect: jwt-unverified-claims
    case .administrator:
      isUnlocked = true
    case .guest, .staff:
      isUnlocked = false
    }
  }
}
