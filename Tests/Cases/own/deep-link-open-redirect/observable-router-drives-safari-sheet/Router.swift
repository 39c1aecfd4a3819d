import Foundation
import Observation

struct Article: Identifiable {
  let id = UUID()
  let url: URL
}

@Observable
final class Router {
  var article: Article?

  func handle(_ link: URL) {
    let items = URLComponents(url: link, resolvingAgainstBaseURL: true)?.queryItems
    article = items?.first { $0.name == "source" }?.value.flatMap(URL.init(string:)).map { Article(url: $0) }
  }
}
