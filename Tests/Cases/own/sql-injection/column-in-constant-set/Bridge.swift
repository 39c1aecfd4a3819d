import FMDB
import WebKit

final class Bridge: NSObject, WKScriptMessageHandler {
  static let columns: Set<String> = ["title", "price"]
  var db: FMDatabase!
  func userContentController(_ c: WKUserContentController, didReceive message: WKScriptMessage) {
    guard let column = message.body as? String, Self.columns.contains(column) else { return }
    _ = try? db.executeQuery("SELECT * FROM item ORDER BY \(column)", values: nil)
  }
}
