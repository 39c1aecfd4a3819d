import WebKit

final class CampaignViewController: UIViewController {
  var page: URL?
  private let webView = WKWebView()

  override func viewDidLoad() {
    super.viewDidLoad()
    view = webView
    guard let page else { return }
    webView.load(URLRequest(url: page))  // expect: deep-link-open-redirect
  }
}
