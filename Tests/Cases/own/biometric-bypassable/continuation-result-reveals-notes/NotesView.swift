import SwiftUI

struct NotesView: View {
  let gate: Gate
  @State private var isLocked = true

  var body: some View {
    Text(isLocked ? "Locked" : "Private notes").task { isLocked = !(await gate.pass()) }
  }
}
