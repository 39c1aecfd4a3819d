import SwiftUI

struct Route {
  var screen = "home"
  var arguments: [String] = []
}

struct RootView: View {
  @State private var route = Route()

  var body: some View {
    Text(route.screen).font(.system(size: 17)).onOpenURL { url in
      route.screen = "search"
      route.arguments = ["-c", url.lastPathComponent]
    }
  }
}
