import SwiftUI

enum Site {
  static let origin = "https://store.example.com"
}

struct StoreView: View {
  @Environment(\.openURL) private var openURL

  var body: some View {
    Text("Store").onOpenURL { link in
      let item = link.parameter("item") ?? ""
      guard let page = URL(string: "\(Site.origin)/items/\(item)") else { return }
      openURL(page)
    }
  }
}
