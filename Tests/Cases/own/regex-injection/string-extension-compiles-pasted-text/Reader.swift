import UIKit

final class Reader: UIViewController {
  var chapter = ""

  @IBAction func findPasted() {
    guard let pasted = UIPasteboard.general.string else { return }
    title = "\(chapter.occurrences(of: pasted)) found"
  }
}
