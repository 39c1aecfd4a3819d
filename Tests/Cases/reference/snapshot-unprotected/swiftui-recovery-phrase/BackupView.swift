import SwiftUI

struct BackupView: View {  // expect: snapshot-unprotected
  @ObservedObject var wallet: Wallet

  var body: some View {
    List(wallet.recoveryPhrase, id: \.self) { word in
      Text(word).monospaced()
    }
  }
}
