import AppKit

final class SearchController: NSViewController {
  @IBOutlet private var termField: NSTextField!

  @IBAction private func countMatches(_ sender: Any) {
    let process = Process()
    process.executableURL = URL(fileURLWithPath: "/usr/bin/grep")
    process.arguments = ["-c", "-F", "--", termField.stringValue, "/usr/share/dict/words"]
    try? process.run()
  }
}
