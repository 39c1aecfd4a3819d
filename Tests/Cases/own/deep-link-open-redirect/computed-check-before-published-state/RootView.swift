import SwiftUI

extension URL {
  var isOurs: Bool { scheme == "https" && ["a.example.com", "b.example.com"].contains(host ?? "") }
}

final class Router: ObservableObject {
  @Published private(set) var page: URL?

  func follow(_ link: URL) {
    guard let next = URL(string: link.parameter("url") ?? ""), next.isOurs else { return }
    page = next
  }
}

struct RootView: View {
  @StateObject private var router = Router()

  var body: some View {
    VStack {
      if let page = router.page { Browser(address: page) }
    }
    .onOpenURL(perform: router.follow)
  }
}
