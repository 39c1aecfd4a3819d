import SwiftUI

final class Navigator: ObservableObject {
  @Published var article: URL?

  func follow(_ link: URL) {
    let items = URLComponents(string: link.absoluteString)?.queryItems
    article = items?.first { $0.name == "u" }?.value.flatMap(URL.init(string:))
  }
}

@main
struct ShopApp: App {
  @StateObject private var navigator = Navigator()

  var body: some Scene {
    WindowGroup {
      Group {
        if let article = navigator.article { Browser(address: article) } else { Text("Home") }
      }
      .onOpenURL(perform: navigator.follow)
    }
  }
}
