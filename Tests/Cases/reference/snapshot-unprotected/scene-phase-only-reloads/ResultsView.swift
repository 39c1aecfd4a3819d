import SwiftUI

struct MedicalRecord: Identifiable {
  let id: UUID
  let diagnosis: String
  let medication: String
}

struct ResultsView: View {  // expect: snapshot-unprotected
  @Environment(\.scenePhase) private var scenePhase
  @State private var records: [MedicalRecord] = []
  let load: () -> [MedicalRecord]

  var body: some View {
    List(records) { record in
      Text(record.diagnosis)
      Text(record.medication)
    }
    .onChange(of: scenePhase) { _, phase in
      if phase == .active { records = load() }
    }
  }
}
