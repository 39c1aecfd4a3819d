import SwiftUI

struct ArticleView: View {
  private let domains = ["example.com", "example.org"]

  var body: some View {
    Text("Articles").onOpenURL { link in
      guard let page = URL(string: link.parameter("url") ?? ""), isListed(page) else { return }
      UIApplication.shared.open(page)
    }
  }

  private func isListed(_ url: URL) -> Bool {
    guard url.scheme == "https", let host = url.host else { return false }
    return domains.contains { host == $0 || host.hasSuffix("." + $0) }
  }
}
