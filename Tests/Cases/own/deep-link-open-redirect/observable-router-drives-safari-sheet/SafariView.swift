import SafariServices
import SwiftUI

struct SafariView: UIViewControllerRepresentable {
  let url: URL

  func makeUIViewController(context: Context) -> SFSafariViewController {
    SFSafariViewController(url: url)  // expect: deep-link-open-redirect
  }

  func updateUIViewController(_ controller: SFSafariViewController, context: Context) {}
}
