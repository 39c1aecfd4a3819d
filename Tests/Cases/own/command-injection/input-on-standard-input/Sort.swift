import AppKit

func sortClipboard() throws {
  let pipe = Pipe()
  let job = Process()
  job.launchPath = "/bin/sh"
  job.arguments = ["-c", "sort | uniq"]
  job.standardInput = pipe
  try job.run()
  let text = NSPasteboard.general.string(forType: .string) ?? ""
  pipe.fileHandleForWriting.write(Data(text.utf8))
}
