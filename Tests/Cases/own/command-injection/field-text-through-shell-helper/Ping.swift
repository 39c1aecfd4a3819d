import AppKit

final class Converter: NSViewController {
  @IBOutlet var nameField: NSTextField!
  @IBAction func pack(_ sender: Any) { shell("zip -r out.zip " + nameField.stringValue) }
}
