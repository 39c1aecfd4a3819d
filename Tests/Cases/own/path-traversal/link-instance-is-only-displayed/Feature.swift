import Foundation
import UIKit

final class Item {
  let name: String
  init(name: String) { self.name = name }
  func bytes() -> Data? {
    try? Data(contentsOf: URL.documentsDirectory.appendingPathComponent(name))
  }
}
final class Links {
  let label = UILabel()
  var page: Data?
  func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
    let linked = Item(name: contexts.first?.url.fragment ?? "")
    let intro = Item(name: "intro.txt")
    label.text = linked.name
    page = intro.bytes()
  }
}
