import RealmSwift
import WebKit

final class Receipt: Object {
  @Persisted var merchant: String
  @Persisted var archived: Bool
}

final class ReceiptBridge: NSObject, WKScriptMessageHandler {
  var onResults: (Results<Receipt>) -> Void = { _ in }

  func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
    guard let merchant = message.body as? String, let realm = try? Realm() else { return }
    let receipts = realm.objects(Receipt.self)  // expect: predicate-injection
      .filter("archived == false AND merchant == '\(merchant)'")
      .sorted(byKeyPath: "merchant")
    onResults(receipts)
  }
}
