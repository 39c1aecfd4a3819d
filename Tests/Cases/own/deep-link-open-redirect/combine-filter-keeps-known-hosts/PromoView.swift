import SwiftUI

struct PromoView: View {
  @StateObject private var model = PromoModel()

  var body: some View {
    Text("Offers").onOpenURL { model.links.send($0) }
  }
}
