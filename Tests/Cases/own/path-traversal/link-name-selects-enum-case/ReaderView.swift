import SwiftUI

enum Book: String {
  case manual
  case licence
}

struct ReaderView: View {
  @State private var text = ""

  var body: some View {
    Text(text).onOpenURL { link in
      guard let name = link.parameter("book"), let book = Book(rawValue: name) else { return }
      let file = URL.documentsDirectory.appending(path: book.rawValue + ".txt")
      text = (try? String(contentsOf: file, encoding: .utf8)) ?? ""
    }
  }
}
