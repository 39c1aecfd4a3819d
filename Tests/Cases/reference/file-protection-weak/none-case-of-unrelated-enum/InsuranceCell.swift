import UIKit

enum PurchaseProtection {
  case none, basic, complete
}

final class InsuranceCell: UITableViewCell {
  var protection: PurchaseProtection = .none

  func reset() {
    protection = .none
    selectionStyle = .none
    accessoryType = .none
  }
}
