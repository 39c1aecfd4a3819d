import SwiftUI

struct RootView: View {
  var body: some View {
    Text("Welcome").onOpenURL { link in
      if let page = Site.page(path: link.path, campaign: link.fragment) { UIApplication.shared.open(page) }
    }
  }
}
