import Foundation
import Observation

@Observable final class Router {
  var page: URL?
  func receive(_ link: URL) {
    guard let target = link.query.flatMap(URL.init(string:)) else { return }
    page = target
  }
}
