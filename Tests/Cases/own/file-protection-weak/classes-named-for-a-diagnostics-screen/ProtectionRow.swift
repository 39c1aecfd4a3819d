import SwiftUI

struct ProtectionRow: View {
  let protection: URLFileProtection
  private var summary: String {
    switch protection {
    case .none: "NSFileProtectionNone"
    case .completeUnlessOpen: "While open"
    case .completeUntilFirstUserAuthentication: "After first unlock"
    default: "While unlocked"
    }
  }

  var body: some View { Text(summary) }
}
