import SwiftUI

struct WalletView: View {
  @State var model: WalletModel

  var body: some View {
    Text("Wallet").onOpenURL { link in
      Task { await model.receive(link) }
    }
  }
}
