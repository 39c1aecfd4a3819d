import SwiftUI

struct Wallet {
  let publicAddress: String
  let privateKey: Data
}

struct ReceiveView: View {
  let wallet: Wallet

  var body: some View {
    Button("Copy address") { UIPasteboard.general.string = wallet.publicAddress }
  }
}
