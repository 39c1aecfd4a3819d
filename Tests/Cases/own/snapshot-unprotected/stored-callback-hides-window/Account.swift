import Foundation
import UIKit

final class AccountController: UIViewController {
  let label = UILabel()
  func show(accountBalance: String) { label.text = accountBalance }
}
