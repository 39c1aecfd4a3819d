import WebKit

enum Destination {
  case search(String)
  case web(String)
}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  let web = WKWebView()
  let searchBar = UISearchBar()

  func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
    guard let link = contexts.first?.url else { return }
    go(link.host == "help" ? .web("https://help.example.com/") : .search(link.query ?? ""))
  }

  private func go(_ destination: Destination) {
    switch destination {
    case .search(let text):
      searchBar.text = text
    case .web(let text):
      if let page = URL(string: text) { web.load(URLRequest(url: page)) }
    }
  }
}
