import UIKit

struct Prompts {
  let presenter: UIViewController

  func show(_ title: String, then proceed: @escaping () -> Void) {
    let sheet = UIAlertController(title: title, message: nil, preferredStyle: .actionSheet)
    sheet.addAction(UIAlertAction(title: "Continue", style: .destructive, handler: { _ in proceed() }))
    sheet.addAction(UIAlertAction(title: "Cancel", style: .cancel, handler: nil))
    presenter.present(sheet, animated: true)
  }
}
