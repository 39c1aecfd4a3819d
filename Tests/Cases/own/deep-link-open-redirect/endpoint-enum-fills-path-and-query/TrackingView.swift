import SwiftUI

struct TrackingView: View {
  @Environment(\.openURL) private var openURL

  var body: some View {
    Text("Parcels").onOpenURL { link in
      let page: WebPage =
        link.host == "parcel" ? .parcel(code: link.lastPathComponent) : .search(term: link.query ?? "")
      openURL(page.url)
    }
  }
}
