import SafariServices

protocol PageOpening {
  func show(address: String)
}

struct SheetPageOpener: PageOpening {
  let presenter: UIViewController

  func show(address: String) {
    guard let url = URL(string: address) else { return }
    presenter.present(SFSafariViewController(url: url), animated: false)  // expect: deep-link-open-redirect
  }
}
