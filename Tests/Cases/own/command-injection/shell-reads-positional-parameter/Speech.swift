import AppKit

func countPastedWords() throws {
  let text = NSPasteboard.general.string(forType: .string) ?? ""
  let process = Process()
  process.executableURL = URL(fileURLWithPath: "/bin/sh")
  process.arguments = ["-c", "printf %s \"$1\" | wc -w", "sh", text]
  try process.run()
}
