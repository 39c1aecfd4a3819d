import SwiftUI

struct DiagnosticsView: View {
  let known: [FileProtectionType] = [.none, .completeUnlessOpen, .complete]

  var body: some View {
    List(known, id: \.rawValue) { level in
      switch level {
      case FileProtectionType.none: Text("Always readable")
      default: Text(level.rawValue)
      }
    }
  }
}
