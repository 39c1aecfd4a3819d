import SwiftUI

extension URLFileProtection {
  var title: String {
    switch self {
    case .none: "Unprotected"
    case .completeUnlessOpen: "Unless open"
    case .completeUntilFirstUserAuthentication: "After first unlock"
    default: "Complete"
    }
  }
}

struct StorageDiagnosticsView: View {
  let file: URL

  var body: some View {
    let level = (try? file.resourceValues(forKeys: [.fileProtectionKey]).fileProtection) ?? URLFileProtection.none
    Text(level.title)
  }
}
