import SQLite
import WebKit

final class CatalogBridge: NSObject, WKScriptMessageHandler {
  private let connection: Connection
  private(set) var titles: [String] = []

  init(connection: Connection) { self.connection = connection }

  func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
    guard let body = message.body as? [String: String], let order = body["order"] else { return }
    let sql = ["SELECT title FROM product WHERE shelf = ?", "ORDER BY", order].joined(separator: " ")
    guard let rows = try? connection.prepare(sql, body["shelf"]) else { return }  // expect: sql-injection
    titles = rows.compactMap { $0[0] as? String }
  }
}
