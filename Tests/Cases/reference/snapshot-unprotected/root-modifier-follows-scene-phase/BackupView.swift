import SwiftUI

struct BackupView: View {
  let recoveryPhrase: [String]

  var body: some View {
    Text(recoveryPhrase.joined(separator: " "))
  }
}
