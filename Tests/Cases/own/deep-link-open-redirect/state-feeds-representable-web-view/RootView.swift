import SwiftUI

struct RootView: View {
  @State private var page: URL?

  var body: some View {
    VStack {
      if let page { Browser(address: page) }
    }
    .onOpenURL { page = URL(string: $0.parameter("url") ?? "") }
  }
}
