import UIKit

final class Prices: UIViewController {
  @IBOutlet private var limitField: UITextField!
  var predicate: NSPredicate?

  @IBAction func limitChanged() {
    guard let limit = limitField.text.flatMap({ Int($0) }) else { return }
    predicate = NSPredicate(format: "price <= \(limit)")
  }
}
