import UIKit

enum FieldRule: String {
  case postcode = "^[0-9]{5}$"
  case phone = "^[+0-9 ]{7,15}$"

  func accepts(_ text: String) -> Bool { NSPredicate(format: "SELF MATCHES %@", rawValue).evaluate(with: text) }
}

final class AddressForm: UIViewController {
  @IBOutlet private var postcodeField: UITextField!

  var isComplete: Bool { FieldRule.postcode.accepts(postcodeField.text ?? "") }
}
