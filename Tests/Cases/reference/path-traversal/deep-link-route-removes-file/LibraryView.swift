import SwiftUI

struct LibraryView: View {
  var body: some View {
    Text("Library").onOpenURL { link in
      if case .evict(let name) = Command(link) {
        let file = URL.cachesDirectory.appendingPathComponent(name)
        try? FileManager.default.removeItem(at: file)  // expect: path-traversal
      }
    }
  }
}
