import Foundation

struct RemoteArticle: Decodable {
  let permalink: String
  let html: String
}

struct ArticleCache {
  private func location(for key: String) -> URL {
    URL.cachesDirectory.appendingPathComponent(
      key.addingPercentEncoding(withAllowedCharacters: .alphanumerics) ?? "article")
  }

  func refresh(from url: URL) {
    URLSession.shared.dataTask(with: url) { data, _, _ in
      guard let data, let article = try? JSONDecoder().decode(RemoteArticle.self, from: data) else { return }
      try? article.html.write(to: location(for: article.permalink), atomically: true, encoding: .utf8)
    }.resume()
  }
}
