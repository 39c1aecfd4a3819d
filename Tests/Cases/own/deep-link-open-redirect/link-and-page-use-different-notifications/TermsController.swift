import UIKit
import WebKit

final class TermsController: UIViewController {
  private let webView = WKWebView()

  override func viewDidLoad() {
    super.viewDidLoad()
    NotificationCenter.default.addObserver(forName: .linkArrived, object: nil, queue: .main) { [weak self] note in
      self?.title = (note.object as? URL)?.lastPathComponent
    }
    NotificationCenter.default.addObserver(forName: .termsRequested, object: nil, queue: .main) { [weak self] note in
      if let page = note.object as? URL { self?.webView.load(URLRequest(url: page)) }
    }
  }

  @IBAction func showTerms() {
    NotificationCenter.default.post(name: .termsRequested, object: URL(string: "https://www.example.com/terms"))
  }
}
