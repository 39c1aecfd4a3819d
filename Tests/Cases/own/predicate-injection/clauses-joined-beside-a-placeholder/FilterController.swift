import UIKit

final class FilterController: UIViewController {
  @IBOutlet private var tagField: UITextField!
  var current: NSPredicate?

  @IBAction func apply() {
    var filter = Filter()
    filter.require(tag: tagField.text ?? "")
    current = filter.predicate(owner: "me")
  }
}
