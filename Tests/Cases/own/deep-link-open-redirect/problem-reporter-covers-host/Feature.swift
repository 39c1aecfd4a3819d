import Foundation
import UIKit

enum Problem { case scheme, host }
func problem(with url: URL) -> Problem? {
  if url.scheme != "https" { return .scheme }
  if url.host != "example.com" { return .host }
  return nil
}
final class Links {
  func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
    guard let page = URL(string: contexts.first?.url.query ?? "") else { return }
    if let found = problem(with: page) { return print(found) }
    UIApplication.shared.open(page)
  }
}
