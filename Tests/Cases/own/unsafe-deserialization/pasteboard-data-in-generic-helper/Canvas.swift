import UIKit

final class Canvas: UIViewController {
  var stroke: UIBezierPath?

  override func paste(_ sender: Any?) {
    stroke = UIPasteboard.general.data(forPasteboardType: "com.example.stroke")?.unarchived(as: UIBezierPath.self)
  }
}
