import AppKit

struct WordCounter {
  func countClipboard() throws {
    guard let text = NSPasteboard.general.string(forType: .string) else { return }
    let input = Pipe()
    let task = Process()
    task.executableURL = URL(fileURLWithPath: "/bin/sh")
    task.arguments = ["-c", "wc -w | tr -d ' '"]
    task.standardInput = input
    try task.run()
    input.fileHandleForWriting.write(Data(text.utf8))
  }
}
