import UIKit

final class NoteViewController: UIViewController {
  private let titleField = UITextField()

  @IBAction func save() {
    let path = NSHomeDirectory() + "/Documents/note-\(Date().timeIntervalSince1970).txt"
    FileManager.default.createFile(atPath: path, contents: titleField.text?.data(using: .utf8))
  }
}
