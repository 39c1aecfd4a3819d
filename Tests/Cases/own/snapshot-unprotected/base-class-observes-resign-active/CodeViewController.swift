import UIKit

final class CodeViewController: GuardedViewController {
  private let codeLabel = UILabel()

  func show(oneTimeCode: String) { codeLabel.text = oneTimeCode }
}
