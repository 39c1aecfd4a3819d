import SwiftUI

struct DiagnosisView: View {
  @Environment(\.scenePhase) private var scenePhase
  let diagnosis: String
  let medication: String

  var body: some View {
    VStack {
      Text(diagnosis)
      Text(medication)
    }
    .redacted(reason: scenePhase == .active ? [] : .placeholder)
  }
}
