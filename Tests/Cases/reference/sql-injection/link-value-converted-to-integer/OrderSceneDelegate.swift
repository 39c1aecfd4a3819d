import SQLite3
import UIKit

final class OrderSceneDelegate: UIResponder, UIWindowSceneDelegate {
  private static let table = "orders"
  var database: OpaquePointer?

  func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
    guard let url = contexts.first?.url, let orderID = Int(url.lastPathComponent) else { return }
    sqlite3_exec(database, "UPDATE \(Self.table) SET seen = 1 WHERE id = \(orderID)", nil, nil, nil)
  }
}
