import UIKit

final class ReaderSceneDelegate: UIResponder, UIWindowSceneDelegate {
  var article = ""
  var highlights: [NSRange] = []

  func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
    guard let term = contexts.first?.url.query?.removingPercentEncoding else { return }
    let expression = try? NSRegularExpression(  // expect: regex-injection
      pattern: "\\b\(term)\\b", options: .caseInsensitive)
    let whole = NSRange(article.startIndex..., in: article)
    highlights = expression?.matches(in: article, range: whole).map(\.range) ?? []
  }
}
