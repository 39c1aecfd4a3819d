import SwiftUI

struct BackupView: View {
  let seedPhrase: [String]

  var body: some View {
    Button("Copy") { Clipboard.put(seedPhrase.joined(separator: " ")) }
  }
}
