import AppKit

final class Actions: NSObject, NSApplicationDelegate {
  func application(_ application: NSApplication, open urls: [URL]) {
    let line: String
    switch urls.first?.host {
    case "uptime": line = "uptime"
    case "disk": line = "df -h | head -2"
    default: return
    }
    _ = try? Process.run(URL(fileURLWithPath: "/bin/bash"), arguments: ["-c", line])
  }
}
