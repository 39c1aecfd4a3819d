import SwiftUI

struct HomeView: View {
  var body: some View {
    Text("Home").onOpenURL(perform: follow)
  }

  private func follow(_ link: URL) {
    let items = URLComponents(url: link, resolvingAgainstBaseURL: false)?.queryItems ?? []
    guard let text = items.first(where: { $0.name == "returnTo" })?.value,
      let safeURL = try? LinkValidator.validateTrustedURL(text)
    else { return }
    UIApplication.shared.open(safeURL, options: [:], completionHandler: nil)  // expect: deep-link-open-redirect
  }
}
