import SQLite
import WebKit

final class CatalogBridge: NSObject, WKScriptMessageHandler {
  var connection: Connection!
  private(set) var titles: [String] = []

  func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
    let column = SortColumn(rawValue: message.body as? String ?? "") ?? .title
    guard let rows = try? connection.prepare("SELECT title FROM product ORDER BY \(column.rawValue)") else { return }
    titles = rows.compactMap { $0[0] as? String }
  }
}
