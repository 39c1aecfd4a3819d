import AppKit

func countClipboard() throws {
  let text = NSPasteboard.general.string(forType: .string) ?? ""
  let job = Process()
  job.executableURL = URL(filePath: "/bin/sh")
  job.arguments = ["-c", "printf %s \"$1\" | wc -w", "sh", text]
  try job.run()
}
