import SwiftUI

struct FetchView: View {
  @State private var typed = ""
  var body: some View {
    TextField("Address", text: $typed)
    Button("Get") {
      guard let url = URL(string: typed) else { return }
      URLSession.shared.downloadTask(with: url) { location, _, _ in
        let target = FileManager.default.temporaryDirectory.appendingPathComponent(url.lastPathComponent)
        try? FileManager.default.moveItem(at: location!, to: target)
      }.resume()
    }
  }
}
