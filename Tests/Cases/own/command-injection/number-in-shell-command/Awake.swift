import AppKit

final class Awake: NSViewController {
  @IBOutlet var secondsField: NSTextField!
  @IBAction func start(_ sender: Any) {
    guard let seconds = UInt(secondsField.stringValue) else { return }
    Process.launchedProcess(launchPath: "/bin/sh", arguments: ["-c", "caffeinate -t \(seconds)"])
  }
}
