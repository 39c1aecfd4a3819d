import WebKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  let web = WKWebView()

  func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
    switch vet(contexts.first?.url.parameter("u") ?? "") {
    case .success(let page): web.load(URLRequest(url: page))
    case .failure(let error): print(error)
    }
  }

  private func vet(_ text: String) -> Result<URL, URLError> {
    guard let url = URL(string: text), url.scheme == "https", url.host == "example.com" else {
      return .failure(URLError(.badURL))
    }
    return .success(url)
  }
}
