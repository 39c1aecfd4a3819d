import AppKit

final class Formatter: NSViewController {
  @IBOutlet private var field: NSTextField!

  @IBAction func sortLines(_ sender: Any) {
    let pipe = Pipe()
    let process = Process()
    process.executableURL = URL(fileURLWithPath: "/usr/bin/sort")
    process.arguments = ["-u"]
    process.standardInput = pipe
    try? process.run()
    pipe.fileHandleForWriting.write(Data(field.stringValue.utf8))
    try? pipe.fileHandleForWriting.close()
  }
}
