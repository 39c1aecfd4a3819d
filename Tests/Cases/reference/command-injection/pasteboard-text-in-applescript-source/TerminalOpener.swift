import AppKit

struct TerminalOpener {
  func revealCopiedFolder() {
    guard let folder = NSPasteboard.general.string(forType: .string) else { return }
    let source = "tell application \"Terminal\" to do script \"cd \(folder)\""
    var failure: NSDictionary?
    NSAppleScript(source: source)?.executeAndReturnError(&failure)  // expect: command-injection
    if failure != nil { NSSound.beep() }
  }
}
