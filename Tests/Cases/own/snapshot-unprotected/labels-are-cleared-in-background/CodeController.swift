import UIKit

final class CodeController: UIViewController {
  @IBOutlet private var codeLabel: UILabel!
  var oneTimeCode = ""

  override func viewDidLoad() {
    super.viewDidLoad()
    codeLabel.text = oneTimeCode
    NotificationCenter.default.addObserver(
      forName: UIApplication.didEnterBackgroundNotification, object: nil, queue: .main
    ) { [weak self] _ in
      self?.codeLabel.text = nil
    }
  }
}
